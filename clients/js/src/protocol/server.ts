// Generated from protocol/server.schema.json by scripts/generate. Do not edit.

/**
 * A message from the server.
 */
export type ServerMessage =
  | WelcomeMessage
  | PongMessage
  | QueuedMessage
  | RoomMessage
  | RacerMessage
  | LeftMessage
  | AckMessage
  | RejectMessage
  | BoardMessage
  | BoardsMessage
  | HintMessage
  | ResultsMessage
  | LeaderboardMessage
  | EventMessage
  | AnnouncementMessage
  | InboxMessage
  | ErrorMessage;
/**
 * Names a player in public.
 */
export type PlayerId = string;
/**
 * The secret that resumes a player. Keep it out of URLs and logs.
 */
export type Token = string;
/**
 * How hard a race or a challenge is.
 */
export type Difficulty = "easy" | "medium" | "hard" | "expert";
/**
 * Which game. Where it is left out, it is tubes.
 */
export type GameKind = "tubes" | "blocks";
/**
 * A kind of daily challenge.
 */
export type Category =
  | "clear_in_one"
  | "perfect_fit"
  | "chain_reaction"
  | "restricted"
  | "color_match"
  | "pattern"
  | "minimum_moves"
  | "block_breaker";
/**
 * Names a challenge: a daily as `20261225`, a weekly as `2026-W53`.
 */
export type ChallengeId = string;
/**
 * How often a challenge changes.
 */
export type ChallengeKind = "daily" | "weekly";
/**
 * A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
 * rose, amber, emerald, violet, sky.
 */
export type Color = number;
/**
 * What wins a challenge.
 */
export type TaskGoal =
  "sort" | "complete" | "pattern" | "clear" | "fill" | "stars" | "color" | "lines" | "waves";
/**
 * A rule that needs no number and no colour.
 */
export type TaskNote =
  | "short_tubes"
  | "whole_run"
  | "restricted_tubes"
  | "locked_tubes"
  | "match_rule"
  | "gravity"
  | "nothing_clears"
  | "diagonal";
/**
 * The six characters that let people into a room.
 */
export type RoomCode = string;
/**
 * Names an event: a run of races with one table of standings.
 */
export type EventId = string;
/**
 * Names a group, such as a club or a class.
 */
export type GroupId = string;
/**
 * A piece put on the grid, written `[piece, row, col]`. All three count from 0.
 *
 * @minItems 3
 * @maxItems 3
 */
export type Place = [number, number, number];
/**
 * What a hinted move does, as facts that a client can put in its own words.
 */
export type HintPoint =
  | {
      type: "solves";
    }
  | {
      type: "completes_tube";
    }
  | {
      type: "empties_tube";
    }
  | {
      type: "makes_room";
    }
  | {
      /**
       * That colour.
       */
      below: Color;
      /**
       * Whether it lands on a tube that isn't empty.
       */
      joins: boolean;
      type: "frees";
    }
  | {
      /**
       * The cracked walls that go.
       */
      broken: number;
      /**
       * The walls that crack.
       */
      cracked: number;
      /**
       * The lines of the first.
       */
      lines: GridLine[];
      /**
       * Whether that solves the puzzle.
       */
      solves: boolean;
      /**
       * The stars that go.
       */
      stars: number;
      type: "clears";
      /**
       * How many.
       */
      waves: number;
    }
  | {
      /**
       * That line.
       */
      line: GridLine;
      type: "builds_line";
    }
  | {
      /**
       * How many.
       */
      cells: number;
      type: "fills";
    }
  | {
      /**
       * How many.
       */
      cells: number;
      type: "builds_pattern";
    }
  | {
      type: "brings_piece";
    }
  | {
      type: "prepares";
    };
/**
 * The way that a line runs from its first cell.
 */
export type Direction = "right" | "down" | "down_right" | "down_left";
/**
 * A pour from one tube to another, written `[from, to]`. Tubes count from 0.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Pour = [number, number];
/**
 * Names one race, and its replay. A rematch has a new one.
 */
export type RaceId = string;
/**
 * The number of a seat's command, from 1 in each race. 0 stands for none yet.
 */
export type Seq = number;
/**
 * How a room came to be.
 */
export type RoomKind = "private" | "matched" | "challenge" | "level" | "ghost" | "heat" | "library";
/**
 * One move of a line or a solution: `[from, to]` in tubes, and `[piece, row, col]` in Blocks.
 */
export type Move = Pour | Place;
/**
 * How far a room has got.
 */
export type Phase = "lobby" | "countdown" | "racing" | "finished";
/**
 * 3 to 10 rows of 3 to 10 cells, from the top left. `.` is empty, `0` to `f` a block of that
 * colour, `*` a star, `W` a wall, `w` a cracked wall and `#` a locked cell.
 */
export type BlocksGrid = string[];
/**
 * A place in a room, from 0.
 */
export type Seat = number;
/**
 * Units from bottom to top. A hidden unit is null.
 */
export type Tube = (Color | null)[];
/**
 * A row of tubes, counted from 0.
 */
export type Board = Tube[];
/**
 * A puzzle of either game.
 */
export type Puzzle = TubesPuzzle | BlocksPuzzle;
/**
 * What wins.
 */
export type Goal =
  | "sort"
  | {
      complete: Color;
    }
  | {
      pattern: Board;
    };
/**
 * For each colour from 0, the colours that it may be poured onto. Its own counts only if it is
 * listed, and a colour past the end of the table may be poured onto none.
 */
export type MatchTable = Color[][];
/**
 * What a pour moves.
 */
export type PourRule = "run" | "unit" | "whole_run";
/**
 * Cells marked `x` among cells marked `.`, in 1 to 10 rows of 1 to 10.
 */
export type Shape = string[];
/**
 * What a line is.
 */
export type Clear = "lines" | "none" | BlocksMatch;
/**
 * What wins.
 */
export type BlocksGoal =
  | "clear"
  | "fill"
  | "stars"
  | {
      color: Color;
    }
  | {
      lines: number;
    }
  | {
      waves: number;
    }
  | {
      pattern: Shape;
    };
/**
 * Names a puzzle in the library.
 */
export type PuzzleId = string;
/**
 * A way to play a race.
 */
export type Variation =
  "classic" | "ball_sort" | "locked_tubes" | "mystery" | "extra_long" | "timed" | "limited_moves";
/**
 * Why a player is no longer in the queue or a room.
 */
export type LeftReason =
  "asked" | "removed" | "expired" | "cancelled" | "missed" | "lost" | "closed" | "unsupported_game";
/**
 * Why a command was illegal.
 */
export type RejectCode = "finished" | "line_too_long" | "wrong_game" | Illegal | BlocksIllegal;
/**
 * Why a pour, an undo or a restart can't be made. No reason depends on a hidden colour.
 */
export type Illegal =
  | "no_such_tube"
  | "same_tube"
  | "tube_locked"
  | "source_empty"
  | "source_complete"
  | "target_full"
  | "top_unknown"
  | "color_mismatch"
  | "color_not_accepted"
  | "run_does_not_fit"
  | "wrong_color_first"
  | "nothing_to_undo"
  | "out_of_moves"
  | "already_solved";
/**
 * Why a move, an undo or a restart can't be made.
 */
export type BlocksIllegal =
  | "no_such_piece"
  | "already_placed"
  | "not_in_hand"
  | "off_grid"
  | "cell_occupied"
  | "hits_kept_color"
  | "nothing_to_undo"
  | "out_of_moves"
  | "already_solved";
/**
 * A lasting award.
 */
export type Badge =
  | "first_try"
  | "week_warrior"
  | "month_master"
  | "century_solver"
  | "weekly_champion"
  | "weekly_elite"
  | "weekly_achiever"
  | "puzzle_creator"
  | "featured_creator";
/**
 * Why a solved challenge or puzzle isn't on the boards.
 */
export type Unranked = "archive" | "gave_up" | "held" | "seen" | "too_fast";
/**
 * Which of a challenge's boards. Each is ordered by time, then moves, then who was earlier.
 */
export type BoardKind = "best" | "first" | "unhinted";
/**
 * How far an event has got.
 */
export type EventPhase = "open" | "running" | "finished";
/**
 * One part of an event.
 */
export type EventStage = {
  /**
   * Its game. Left out of a new event, it is the one of `settings`. From the server, it is tubes.
   */
  game?: GameKind | null;
  /**
   * The time limit of each of its rounds. The server's `race.time_limit` if left out.
   */
  limit_ms?: number | null;
} & EventStage1;
export type EventStage1 =
  | {
      format: "series";
      /**
       * How many rounds, 1 to 50.
       */
      races: number;
    }
  | {
      /**
       * The most races that a pair needs to win: 1, 3, 5, 7 or 9.
       */
      best_of: number;
      format: "knockout";
      /**
       * How many of the standings so far take part. Everyone if left out.
       */
      top?: number | null;
    }
  | {
      /**
       * For how long new races start, from a second to a day.
       */
      duration_ms: number;
      format: "arena";
    };
/**
 * What an entrant is doing, or waiting for.
 */
export type EntrantStatus =
  | "before_start"
  | "racing"
  | "others_racing"
  | "break"
  | "paused"
  | "no_opponent"
  | "bye"
  | "away"
  | "out"
  | "left"
  | "removed"
  | "finished";
/**
 * Why a request was refused, more exactly than its `code`. Later versions may add others.
 */
export type Cause =
  | {
      type: "removed_from_room";
    }
  | {
      type: "room_locked";
    }
  | {
      type: "watch_only";
    }
  | {
      type: "heat_private";
    }
  | {
      type: "removed_from_event";
    }
  | {
      type: "removed_from_group";
    }
  | {
      type: "account_not_admitted";
    }
  | {
      type: "cards_not_allowed";
    }
  | {
      type: "room_closed";
    }
  | {
      /**
       * How many there are.
       */
      seats: number;
      type: "seats_taken";
    }
  | {
      type: "race_under_way";
    }
  | {
      type: "not_latest_round";
    }
  | {
      type: "event_finished";
    }
  | {
      type: "everyone_left";
    }
  | {
      type: "too_few_entrants";
    }
  | {
      type: "player_away";
    }
  | {
      type: "too_many_seated";
    }
  | {
      /**
       * How many.
       */
      most: number;
      type: "puzzle_too_large";
    }
  | {
      type: "already_solved";
    }
  | {
      type: "unsolvable";
    }
  | {
      type: "too_hard";
    }
  | {
      type: "open_challenge";
    }
  | {
      /**
       * The most characters.
       */
      most: number;
      type: "name_too_long";
    }
  | {
      type: "name_blank";
    }
  | {
      type: "name_locked";
    }
  | {
      /**
       * Which, from 1.
       */
      number: number;
      type: "listed_name";
    }
  | {
      /**
       * The one asked for.
       */
      level: number;
      /**
       * The one to finish.
       */
      next: number;
      type: "level_ahead";
    }
  | {
      /**
       * The stars that open it.
       */
      needed: number;
      /**
       * The player's.
       */
      stars: number;
      type: "world_locked";
      /**
       * The world.
       */
      world: number;
    }
  | {
      /**
       * The player's.
       */
      coins: number;
      /**
       * Its price.
       */
      price: number;
      type: "too_few_coins";
    }
  | {
      type: "hopeless";
    }
  | {
      type: "no_room_for_tube";
    }
  | {
      type: "board_changed";
    }
  | {
      type: "no_such_friend_code";
    }
  | {
      type: "own_friend_code";
    }
  | {
      type: "too_many_events_made";
    }
  | {
      type: "too_many_events_entered";
    }
  | {
      type: "too_many_groups";
    }
  | {
      /**
       * How many.
       */
      free: number;
      type: "group_has_room_for";
    }
  | {
      type: "puzzle_of_group";
    }
  | {
      type: "publishing_closed";
    }
  | {
      type: "password_waiting";
    }
  | {
      type: "store_away";
    };
/**
 * Why a request was refused.
 */
export type ErrorCode =
  | "bad_message"
  | "unknown_type"
  | "hello_first"
  | "already_greeted"
  | "unsupported_protocol"
  | "unsupported_game"
  | "unknown_token"
  | "password_required"
  | "wrong_password"
  | "banned"
  | "name_refused"
  | "invalid_name"
  | "invalid_settings"
  | "invalid_puzzle"
  | "busy"
  | "not_seated"
  | "room_not_found"
  | "room_full"
  | "wrong_phase"
  | "not_host"
  | "not_admitted"
  | "too_few_players"
  | "player_not_found"
  | "wrong_race"
  | "seq_gap"
  | "too_many_commands"
  | "challenge_not_found"
  | "level_locked"
  | "replay_not_found"
  | "still_ranked"
  | "cannot_afford"
  | "cosmetic_locked"
  | "code_not_found"
  | "too_many_friends"
  | "invalid_assertion"
  | "sign_in_required"
  | "device_not_found"
  | "cursor_expired"
  | "event_not_found"
  | "event_full"
  | "entry_closed"
  | "not_organiser"
  | "round_open"
  | "group_not_found"
  | "group_full"
  | "not_member"
  | "not_moderator"
  | "puzzle_not_found"
  | "duplicate_puzzle"
  | "not_allowed"
  | "no_such_route"
  | "help_unavailable"
  | "try_again"
  | "rate_limited"
  | "server_full"
  | "draining"
  | "origin_not_allowed"
  | "internal";

/**
 * Answers `hello`. `room` follows if the player holds a seat, and `results` if their race
 * ended while they were away.
 */
export interface WelcomeMessage {
  /**
   * Whether the player was in a room. If so `room` follows, or `left` if it has closed.
   */
  in_room: boolean;
  /**
   * The player.
   */
  player: Player;
  /**
   * The version that the server speaks.
   */
  protocol: number;
  /**
   * Send it in the next `hello` to be this player again.
   */
  token: Token;
  type: "welcome";
}
/**
 * A player, as anyone may see them.
 */
export interface Player {
  /**
   * Whether they are a declared program.
   */
  bot: boolean;
  /**
   * Their id.
   */
  id: PlayerId;
  /**
   * Their name, which is plain text and need not be unique.
   */
  name: string;
}
/**
 * Answers `ping`.
 */
export interface PongMessage {
  type: "pong";
}
/**
 * The player holds a ticket. It lasts as long as the connection.
 */
export interface QueuedMessage {
  /**
   * The size of the puzzle.
   */
  difficulty: Difficulty;
  /**
   * Tubes if left out.
   */
  game?: GameKind;
  /**
   * The size of the race.
   */
  players: number;
  type: "queued";
}
/**
 * A whole snapshot: on entering, on resuming, when the lobby changes, and at each new phase.
 */
export interface RoomMessage {
  /**
   * While the host is away, the time until any seated player may `start`. 0 once they may.
   */
  anyone_starts_in_ms?: number | null;
  /**
   * Whether the operator made it ahead. Its seats are reserved, and it has no host and no rematch.
   */
  booked?: boolean;
  /**
   * The challenge being attempted, if any.
   */
  challenge?: Challenge | null;
  /**
   * After a recovery the clock stands still while racers come back. Play goes on.
   */
  clock_held: boolean;
  /**
   * Lets others in. Null for a one-seat room and for a heat.
   */
  code: RoomCode | null;
  /**
   * The race's clock.
   */
  elapsed_ms: number;
  /**
   * Once someone has finished, the time on that clock at which the grace period ends.
   */
  ends_at_ms: number | null;
  /**
   * The event that it is a heat of, if any.
   */
  event?: EventRound | null;
  /**
   * The group whose room it is, if any.
   */
  group?: GroupId | null;
  /**
   * The hint that you were given for your present board, if any.
   */
  hint?: {
    /**
     * With a move, the colour that is poured, or the piece's.
     */
    color?: Color | null;
    /**
     * Whether the move completes a tube, or a line.
     */
    completes: boolean;
    /**
     * The coins that it cost.
     */
    cost: number;
    /**
     * In Blocks, an optimal move, unless the board can't be won.
     */
    place?: Place | null;
    /**
     * With a move, the facts of `reason`. For a `type` that you don't know, show `reason`.
     */
    point?: HintPoint | null;
    /**
     * An optimal pour. Null if the board can't be won, and in Blocks.
     */
    pour: Pour | null;
    /**
     * The fewest moves that win after following the hint.
     */
    pours_left: number;
    /**
     * The race.
     */
    race: RaceId;
    /**
     * Why, in English, with everything counted from 1.
     */
    reason: string;
    /**
     * It is for your board after this command.
     */
    seq: Seq;
    /**
     * How many moves to take back to reach a board that can be won. 0 if a move is given.
     */
    take_back: number;
  } | null;
  /**
   * The room's races and running score are at `/api/v1/histories/{history}`, also after it
   * has closed. Left out in a one-seat room.
   */
  history?: RaceId | null;
  /**
   * Who may start it and remove players. Null unless it is private.
   */
  host: PlayerId | null;
  /**
   * How it came to be.
   */
  kind: RoomKind & string;
  /**
   * Your last stored command. The snapshot acknowledges all up to it.
   */
  last_seq: Seq;
  /**
   * The campaign level being played, if any.
   */
  level?: number | null;
  /**
   * The time on that clock at which the race ends at the latest. Null if there is none.
   */
  limit_ms: number | null;
  /**
   * Your moves that undo would take back, oldest first.
   */
  line: Move[];
  /**
   * In tubes, how many units each pour of `line` moved.
   */
  line_units: number[];
  /**
   * Whether the host keeps newcomers out.
   */
  locked?: boolean;
  /**
   * How far it has got.
   */
  phase: Phase;
  /**
   * In order of seat.
   */
  players: RoomPlayer[];
  /**
   * Your moves in all, those taken back too: what a move limit counts.
   */
  pours: number;
  /**
   * Null before `racing`.
   */
  puzzle: Puzzle | null;
  /**
   * New for each race, a rematch too.
   */
  race: RaceId;
  /**
   * Whether the race changes ratings.
   */
  rated: boolean;
  /**
   * For the host alone: the last ten players whom they removed, latest last.
   */
  removed?: Player[];
  /**
   * The time until a held clock goes on, once that has been decided.
   */
  resumes_in_ms?: number | null;
  /**
   * Yours, or null for a spectator. Seats close up when someone leaves before a race.
   */
  seat: Seat | null;
  /**
   * What it plays.
   */
  settings: RoomSettings;
  /**
   * In `countdown`, the time to the start. Otherwise null.
   */
  starts_in_ms: number | null;
  type: "room";
}
/**
 * A challenge, without its board.
 */
export interface Challenge {
  /**
   * Null for a weekly, which combines two.
   */
  category: Category | null;
  /**
   * How hard it is meant to be.
   */
  difficulty: Difficulty;
  /**
   * Tubes if left out. Each game has its own challenges, under the same ids.
   */
  game?: GameKind;
  /**
   * Which day or week.
   */
  id: ChallengeId;
  /**
   * Daily or weekly.
   */
  kind: ChallengeKind;
  /**
   * The time that an attempt may take.
   */
  limit_ms: number;
  /**
   * What to do, in a sentence.
   */
  objective: string;
  /**
   * The fewest moves that solve it.
   */
  par: number;
  /**
   * Solving within this time earns a star.
   */
  par_time_ms: number;
  /**
   * Whether the operator chose its puzzle. Then `title` is theirs, and `category` may be null.
   */
  scheduled?: boolean;
  /**
   * The facts of `objective`. Left out in what an earlier version recorded.
   */
  task?: Task | null;
  /**
   * Its name.
   */
  title: string;
}
/**
 * A challenge's goal and rules, without anything that would give its board away.
 */
export interface Task {
  /**
   * The colour of the goal `complete` or `color`.
   */
  color?: Color | null;
  /**
   * This many pours in a row must each complete a tube.
   */
  combo?: number | null;
  /**
   * The number of the goal `lines` or `waves`.
   */
  count?: number | null;
  /**
   * The colour whose tube must be completed before any other.
   */
  first?: Color | null;
  /**
   * What wins.
   */
  goal: TaskGoal;
  /**
   * The colour that no line may hit.
   */
  keep?: Color | null;
  /**
   * The most moves allowed.
   */
  move_limit?: number | null;
  /**
   * The other rules that apply.
   */
  notes: TaskNote[];
  /**
   * What clears is a run of this many blocks of one colour, and not a full row or column.
   */
  run?: number | null;
  /**
   * How many pieces are in hand.
   */
  slots?: number | null;
}
/**
 * Where in an event a race belongs.
 */
export interface EventRound {
  /**
   * The event.
   */
  id: EventId;
  /**
   * From 0 in each stage.
   */
  round: number;
  /**
   * From 0.
   */
  stage: number;
}
/**
 * Cells that follow one another in a straight line.
 */
export interface GridLine {
  /**
   * The way that it runs.
   */
  direction: Direction;
  /**
   * How many cells it has.
   */
  len: number;
  /**
   * Its topmost cell, or in a row its leftmost, as a row and a column.
   *
   * @minItems 2
   * @maxItems 2
   */
  start: [number, number];
}
/**
 * A seated player.
 */
export interface RoomPlayer {
  /**
   * Whether their connection is down. They keep their seat.
   */
  away: boolean;
  /**
   * Whether they are a declared program.
   */
  bot: boolean;
  /**
   * Whether they have solved the puzzle.
   */
  finished: boolean;
  /**
   * In Blocks, from `racing` on, their grid.
   */
  grid?: BlocksGrid | null;
  /**
   * Their id.
   */
  id: PlayerId;
  /**
   * Whether they have left the room since the race began.
   */
  left: boolean;
  /**
   * The moves on their line.
   */
  moves: number;
  /**
   * Their name.
   */
  name: string;
  /**
   * Whether they have used up their moves.
   */
  out: boolean;
  /**
   * In Blocks, the pieces on their line, in the order played.
   */
  placed?: number[] | null;
  /**
   * In Blocks, how near their line has come to the goal.
   */
  progress?: BlocksProgress | null;
  /**
   * Whether they are ready, or after a race, want a rematch.
   */
  ready: boolean;
  /**
   * Their seat.
   */
  seat: Seat;
  /**
   * When they did, on the race's clock.
   */
  time_ms: number | null;
  /**
   * Their board. Null before `racing`, and in Blocks.
   */
  tubes: Board | null;
}
/**
 * How near a line of moves has come to the goal. Within one puzzle, lower is better.
 */
export interface BlocksProgress {
  /**
   * The least of the goal that was left at any point on the line. It is 0 only once won.
   */
  left: number;
  /**
   * How much was left at the start.
   */
  total: number;
  /**
   * Under the goal `stars`, the hits that the walls can still take. Otherwise 0.
   */
  wall_hits: number;
}
/**
 * A puzzle of tubes.
 */
export interface TubesPuzzle {
  /**
   * The units of each colour, and the size of a tube that has no rule of its own.
   */
  capacity: number;
  /**
   * The server leaves it out.
   */
  game?: "tubes";
  /**
   * The fewest pours that solve it. The server ignores what a client says here.
   */
  par?: number | null;
  /**
   * Left out for the classic rules. A client that finds a field here that it doesn't know
   * must stop predicting.
   */
  rules?: Rules | null;
  /**
   * The board as dealt.
   */
  tubes: Board;
}
/**
 * How a puzzle is played. Every field may be left out; with none, the rules are the classic ones.
 */
export interface Rules {
  /**
   * Winning also takes this many pours in a row that each complete a tube.
   */
  combo?: number | null;
  /**
   * No other colour may be completed before this one.
   */
  first?: Color | null;
  /**
   * What wins.
   */
  goal?: Goal;
  /**
   * Units below the top of each tube start hidden, and show on reaching the top.
   */
  hidden?: boolean;
  /**
   * What may be poured onto a tube that isn't empty, in place of equal colours: an expression in
   * CEL over `item.color` and `top.color`. The server turns it into `match_table`.
   */
  match?: string | null;
  /**
   * What pours are judged by. Beside `match`, the server ignores what a client says here.
   */
  match_table?: MatchTable | null;
  /**
   * The most pours allowed. Undo and restart refund none.
   */
  move_limit?: number | null;
  /**
   * What a pour moves.
   */
  pour?: PourRule;
  /**
   * The time allowed. Finishing early earns a bonus.
   */
  time_limit_ms?: number | null;
  /**
   * Tubes that differ from the rest.
   */
  tubes?: TubeRule[];
}
/**
 * What is special about one tube.
 */
export interface TubeRule {
  /**
   * The only colours that may be poured into it.
   */
  accepts?: Color[] | null;
  /**
   * How many units it holds, if fewer than the puzzle's capacity.
   */
  capacity?: number | null;
  /**
   * It neither gives nor takes until this many tubes are complete.
   */
  opens_after?: number | null;
  /**
   * Which tube, from 0.
   */
  tube: number;
}
/**
 * A puzzle of Blocks.
 */
export interface BlocksPuzzle {
  game: "blocks";
  /**
   * The board as dealt.
   */
  grid: BlocksGrid;
  /**
   * The fewest moves that solve it. The server ignores what a client says here.
   */
  par?: number | null;
  /**
   * 1 to 32, all in sight from the start. A move names one by its place here, from 0.
   */
  pieces: Piece[];
  /**
   * A client that finds a field here that it doesn't know must stop predicting.
   */
  rules?: BlocksRules | null;
}
/**
 * Something to place. It never turns.
 */
export interface Piece {
  /**
   * The colour of the blocks that it becomes.
   */
  color: Color;
  /**
   * It has no empty outer row or column. Its cells need not touch.
   */
  shape: Shape;
}
/**
 * How a Blocks puzzle is played. Every field may be left out.
 */
export interface BlocksRules {
  /**
   * What a line is.
   */
  clear?: Clear;
  /**
   * What wins. It is judged after each move's last wave.
   */
  goal?: BlocksGoal;
  /**
   * After each wave, blocks and stars drop.
   */
  gravity?: boolean;
  /**
   * A move that would hit a block of this colour, in any wave, is illegal.
   */
  keep?: Color | null;
  /**
   * The most moves allowed. Undo and restart refund none.
   */
  move_limit?: number | null;
  /**
   * The hand is the first this many unplaced pieces. By default it is all of them.
   */
  slots?: number | null;
  /**
   * The time allowed. Finishing early earns a bonus.
   */
  time_limit_ms?: number | null;
}
/**
 * Which runs of one colour are lines.
 */
export interface BlocksMatch {
  /**
   * Whether a run may be diagonal.
   */
  diagonal: boolean;
  /**
   * The fewest blocks in a run, 2 to 10.
   */
  match: number;
}
/**
 * What a room plays.
 */
export interface RoomSettings {
  /**
   * Null if the puzzle is not dealt by size, as when the host brought it.
   */
  difficulty: Difficulty | null;
  /**
   * Tubes if left out.
   */
  game?: GameKind;
  /**
   * Set if the host brought the puzzle.
   */
  own_puzzle?: OwnPuzzle | null;
  /**
   * The number of seats.
   */
  players: number;
  /**
   * Set if the puzzle is from the library. A heat has it only from its start.
   */
  puzzle_id?: PuzzleId | null;
  /**
   * Null if `difficulty` is.
   */
  variation: Variation | null;
}
/**
 * What anyone in the room may know of a host's puzzle before the race.
 */
export interface OwnPuzzle {
  /**
   * In tubes, how many colours.
   */
  colors?: number;
  /**
   * In Blocks, the columns.
   */
  cols?: number;
  /**
   * The fewest moves that solve it.
   */
  par: number;
  /**
   * In Blocks, how many pieces it has.
   */
  pieces?: number;
  /**
   * In Blocks, the rows of its grid.
   */
  rows?: number;
  /**
   * In tubes, how many it has.
   */
  tubes?: number;
}
/**
 * During a race, a racer has finished, left, dropped or come back.
 */
export interface RacerMessage {
  /**
   * Whether their connection is down.
   */
  away: boolean;
  /**
   * When the grace period ends, once it has begun.
   */
  ends_at_ms: number | null;
  /**
   * Whether they have solved the puzzle.
   */
  finished: boolean;
  /**
   * Whether they have left.
   */
  left: boolean;
  /**
   * Whether they have used up their moves.
   */
  out: boolean;
  /**
   * The race.
   */
  race: RaceId;
  /**
   * Whose.
   */
  seat: Seat;
  /**
   * When they did.
   */
  time_ms: number | null;
  type: "racer";
}
/**
 * The player is no longer in the queue or a room.
 */
export interface LeftMessage {
  /**
   * With `missed`, the room's code.
   */
  code?: RoomCode | null;
  /**
   * Why, for a person.
   */
  message: string;
  /**
   * Why, for a program.
   */
  reason: LeftReason;
  type: "left";
}
/**
 * Every command up to `seq` is judged and stored.
 */
export interface AckMessage {
  /**
   * The race.
   */
  race: RaceId;
  /**
   * The last command stored.
   */
  seq: Seq;
  type: "ack";
}
/**
 * That command was illegal and changed nothing. It used up its `seq`.
 */
export interface RejectMessage {
  /**
   * Why, for a program.
   */
  code: RejectCode;
  /**
   * In Blocks, your grid.
   */
  grid?: BlocksGrid | null;
  /**
   * Why, for a person.
   */
  message: string;
  /**
   * The moves on your line.
   */
  moves: number;
  /**
   * In Blocks, the pieces on your line, in the order played.
   */
  placed?: number[] | null;
  /**
   * The race.
   */
  race: RaceId;
  /**
   * The command.
   */
  seq: Seq;
  /**
   * In tubes, your board.
   */
  tubes?: Board;
  type: "reject";
}
/**
 * Your own board, after a command whose effect you can't predict.
 */
export interface BoardMessage {
  /**
   * The pours on your line.
   */
  moves: number;
  /**
   * The race.
   */
  race: RaceId;
  /**
   * The command.
   */
  seq: Seq;
  /**
   * Your board.
   */
  tubes: Board;
  type: "board";
}
/**
 * The current boards of others who have moved. States in between may be skipped.
 */
export interface BoardsMessage {
  /**
   * One for each seat that has moved.
   */
  boards: SeatBoard[];
  type: "boards";
}
/**
 * Another racer's whole board.
 */
export interface SeatBoard {
  /**
   * In Blocks, their grid.
   */
  grid?: BlocksGrid | null;
  /**
   * The moves on their line.
   */
  moves: number;
  /**
   * In Blocks, the pieces on their line, in the order played.
   */
  placed?: number[] | null;
  /**
   * In Blocks, how near their line has come to the goal.
   */
  progress?: BlocksProgress | null;
  /**
   * Whose.
   */
  seat: Seat;
  /**
   * In tubes, their board. Units that were hidden at the deal stay hidden here.
   */
  tubes?: Board;
}
/**
 * Answers `hint`, and the hint power-up.
 */
export interface HintMessage {
  /**
   * With a move, the colour that is poured, or the piece's.
   */
  color?: Color | null;
  /**
   * Whether the move completes a tube, or a line.
   */
  completes: boolean;
  /**
   * The coins that it cost.
   */
  cost: number;
  /**
   * In Blocks, an optimal move, unless the board can't be won.
   */
  place?: Place | null;
  /**
   * With a move, the facts of `reason`. For a `type` that you don't know, show `reason`.
   */
  point?: HintPoint | null;
  /**
   * An optimal pour. Null if the board can't be won, and in Blocks.
   */
  pour: Pour | null;
  /**
   * The fewest moves that win after following the hint.
   */
  pours_left: number;
  /**
   * The race.
   */
  race: RaceId;
  /**
   * Why, in English, with everything counted from 1.
   */
  reason: string;
  /**
   * It is for your board after this command.
   */
  seq: Seq;
  /**
   * How many moves to take back to reach a board that can be won. 0 if a move is given.
   */
  take_back: number;
  type: "hint";
}
/**
 * The race is over and stored. It may arrive twice: match it by `race`.
 */
export interface ResultsMessage {
  /**
   * What it earned you. Spectators get none.
   */
  outcome?: Outcome | null;
  /**
   * The race.
   */
  race: RaceId;
  /**
   * Its replay, at `/api/v1/replays/{replay}`.
   */
  replay: RaceId;
  /**
   * In order of place.
   */
  standings: Standing[];
  type: "results";
}
/**
 * What a finished game earned one player.
 */
export interface Outcome {
  /**
   * Badges earned for the first time.
   */
  badges: Badge[];
  /**
   * Coins, the streak's included.
   */
  coins: number;
  /**
   * Whether the first-try bonus was earned.
   */
  first_try: boolean;
  /**
   * Whether it beat the player's best on this challenge, level or puzzle.
   */
  new_best: boolean;
  /**
   * Added to the profile's score: the game's score with the streak multiplier.
   */
  points: number;
  /**
   * Power-ups earned.
   */
  power_ups: PowerUps;
  /**
   * The player's rank on the challenge's `best` board, or on the puzzle's.
   */
  rank: number | null;
  /**
   * In a rated race, what became of the rating.
   */
  rating: RatingChange | null;
  /**
   * After solving the day's daily, the streak in days.
   */
  streak: number | null;
  /**
   * The part of `coins` that the streak and its milestones earned.
   */
  streak_coins: number;
  /**
   * How many that board held.
   */
  total: number | null;
  /**
   * The ids of cosmetics unlocked.
   */
  unlocked: string[];
  /**
   * Why a solved challenge or puzzle isn't on the boards, if it isn't.
   */
  unranked: Unranked | null;
  /**
   * Experience, any first-try bonus included.
   */
  xp: number;
}
/**
 * A count of each power-up.
 */
export interface PowerUps {
  /**
   * Extra tubes.
   */
  extra_tube: number;
  /**
   * Hints.
   */
  hint: number;
  /**
   * Shuffles.
   */
  shuffle: number;
}
/**
 * A rating before and after a race.
 */
export interface RatingChange {
  /**
   * After.
   */
  after: number;
  /**
   * Before.
   */
  before: number;
  /**
   * Whether it still rests on too few races to be on the leaderboard.
   */
  provisional: boolean;
}
/**
 * How one seat did.
 */
export interface Standing {
  /**
   * Whether they never took part. That places them last, and moves no rating.
   */
  absent: boolean;
  /**
   * The parts of the score, or null if they didn't finish.
   */
  breakdown: Score | null;
  /**
   * Whether they solved the puzzle.
   */
  finished: boolean;
  /**
   * Whether they left without finishing.
   */
  forfeited: boolean;
  /**
   * Its player.
   */
  id: PlayerId;
  /**
   * The moves on their last line.
   */
  moves: number;
  /**
   * Their name.
   */
  name: string;
  /**
   * From 1. Racers who are level share one, as in 1, 1, 3.
   */
  place: number;
  /**
   * 0 if they didn't finish.
   */
  score: number;
  /**
   * The seat.
   */
  seat: Seat;
  /**
   * 1 to 3, or 0 if they didn't finish.
   */
  stars: number;
  /**
   * How long they took, or null if they didn't finish.
   */
  time_ms: number | null;
}
/**
 * A score with its parts. `total` is `(base + efficiency + combo + speed)`, at least 0, times
 * 1.5 for `no_undo` and 1.2 for `no_restart`, with halves rounded up.
 */
export interface Score {
  /**
   * For solving the puzzle.
   */
  base: number;
  /**
   * 0, 50, 100 and so on for pours in a row that each complete a tube.
   */
  combo: number;
  /**
   * +20 for each move under par, -5 for each over.
   */
  efficiency: number;
  /**
   * Whether restart went unused.
   */
  no_restart: boolean;
  /**
   * Whether undo went unused.
   */
  no_undo: boolean;
  /**
   * Under a time limit, 10 for each whole 10 s under 60% of it.
   */
  speed: number;
  /**
   * 3 at or under par without undo, 2 within 1.5 times par, otherwise 1. 0 if unsolved.
   */
  stars: number;
  /**
   * The score.
   */
  total: number;
}
/**
 * The top of the leaderboard being followed.
 */
export interface LeaderboardMessage {
  /**
   * Which of its boards.
   */
  board: BoardKind;
  /**
   * In order of rank.
   */
  entries: LeaderboardEntry[];
  /**
   * Tubes if left out.
   */
  game?: GameKind;
  /**
   * Which day or week.
   */
  id: ChallengeId;
  /**
   * Daily or weekly.
   */
  kind: ChallengeKind;
  /**
   * The board whose ranks the tiers go by. Null for a daily.
   */
  paying_board: BoardKind | null;
  /**
   * What a weekly pays, highest tier first. Empty for a daily.
   */
  tiers: Tier[];
  /**
   * How many are on the whole board.
   */
  total: number;
  type: "leaderboard";
  /**
   * The caller's own row, if they sent a token and have one.
   */
  you: LeaderboardEntry | null;
}
/**
 * One player's row.
 */
export interface LeaderboardEntry {
  /**
   * The hints that they had taken on this challenge.
   */
  hints: number;
  /**
   * The player.
   */
  id: PlayerId;
  /**
   * Their moves.
   */
  moves: number;
  /**
   * Their name now.
   */
  name: string;
  /**
   * From 1, on the whole board.
   */
  rank: number;
  /**
   * The run's replay.
   */
  replay: RaceId;
  /**
   * On a weekly, the coins that they would earn if it ended now.
   */
  reward: number | null;
  /**
   * Their stars.
   */
  stars: number;
  /**
   * Their time.
   */
  time_ms: number;
}
/**
 * What a weekly pays down to some rank.
 */
export interface Tier {
  /**
   * Its badge, if any.
   */
  badge: Badge | null;
  /**
   * Its coins.
   */
  coins: number;
  /**
   * The last rank in it. Null for the tier of everyone who made an attempt.
   */
  last_rank: number | null;
}
/**
 * An event that the player has entered or is watching. It replaces the last for that event.
 */
export interface EventMessage {
  /**
   * Lets entrants in.
   */
  code: RoomCode;
  /**
   * In an arena, the time until no more races start.
   */
  ends_in_ms: number | null;
  /**
   * How many are in the standings.
   */
  entrants: number;
  /**
   * The time until they can't, once that is known.
   */
  entry_closes_in_ms: number | null;
  /**
   * Whether newcomers may still enter.
   */
  entry_open: boolean;
  /**
   * The group whose event it is, if any.
   */
  group: GroupId | null;
  /**
   * Its id.
   */
  id: EventId;
  /**
   * Whether its entry stays open after the start.
   */
  late_entry: boolean;
  /**
   * The top of the standings: 5 for an entrant, and 20 for a watcher.
   */
  leaders: EventStanding[];
  /**
   * Plain text.
   */
  name: string;
  /**
   * Once a weekly event has finished, next week's.
   */
  next_event: EventId | null;
  /**
   * Whether you are one of its organisers.
   */
  organiser: boolean;
  /**
   * Whether an organiser keeps new rounds from starting.
   */
  paused: boolean;
  /**
   * How far it has got.
   */
  phase: EventPhase;
  /**
   * How many races are under way.
   */
  racing: number;
  /**
   * Goes up whenever a round ends or is voided, which is when the whole table is worth fetching.
   */
  revision: number;
  /**
   * That round's number in its stage, from 0.
   */
  round: number | null;
  /**
   * The stage of the latest round, from 0. Null before the first.
   */
  stage: number | null;
  /**
   * Its programme.
   */
  stages: EventStage[];
  /**
   * The time until the start, or until the next round's racers are seated, if that is known.
   */
  starts_in_ms: number | null;
  type: "event";
  /**
   * Whether that round was voided, and so comes again.
   */
  voided: boolean;
  /**
   * For an organiser who isn't racing: the leaders' heat, to give `spectate` as its `code`.
   */
  watch: string | null;
  /**
   * Null unless you have entered it.
   */
  you: YourEntry | null;
}
/**
 * An entrant's row. Rows are ordered by `reached`, then `points`, then having raced at all, then
 * `total_ms`, then `entry`.
 */
export interface EventStanding {
  /**
   * Their place in the order of entering, from 1.
   */
  entry: number;
  /**
   * The player.
   */
  id: PlayerId;
  /**
   * Their name in this event.
   */
  name: string;
  /**
   * From series and arenas.
   */
  points: number;
  /**
   * The races that they took part in.
   */
  races: number;
  /**
   * From 1. No two share one.
   */
  rank: number;
  /**
   * In a knock-out, the round that they reached, from 1, and one more for its winner. Otherwise 0.
   */
  reached: number;
  /**
   * Their times added up. A race that they missed or didn't finish counts as its time limit.
   */
  total_ms: number;
}
/**
 * Where you stand.
 */
export interface YourEntry {
  /**
   * Your points.
   */
  points: number;
  /**
   * Null if you aren't in the standings, having left without racing or been removed.
   */
  rank: number | null;
  /**
   * What you are doing, or waiting for.
   */
  status: EntrantStatus;
}
/**
 * A word from the operator to everyone. It replaces any earlier one.
 */
export interface AnnouncementMessage {
  /**
   * How much longer to show it. 0 withdraws it.
   */
  expires_in_ms: number;
  /**
   * The same one comes again on each new connection while it lasts: match it by this.
   */
  id: string;
  /**
   * Plain text.
   */
  message: string;
  type: "announcement";
}
/**
 * The player's inbox has something new, which `/api/v1/me/inbox` gives.
 */
export interface InboxMessage {
  type: "inbox";
  /**
   * How many of its items are unread.
   */
  unread: number;
}
/**
 * A request was refused.
 */
export interface ErrorMessage {
  /**
   * Which of its causes, where a `code` has several that a player would tell apart.
   */
  because?: Cause | null;
  /**
   * With `still_ranked`, the challenge that is open.
   */
  challenge?: ChallengeId | null;
  /**
   * Why, for a program.
   */
  code: ErrorCode;
  /**
   * With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes.
   */
  game?: GameKind | null;
  /**
   * With `seq_gap`, the last command judged.
   */
  last_seq?: Seq | null;
  /**
   * Why, for a person.
   */
  message: string;
  /**
   * With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant.
   */
  puzzle?: PuzzleId | null;
  /**
   * The `type` of the refused message.
   */
  request?: string | null;
  type: "error";
}
