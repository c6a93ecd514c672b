// Generated from protocol/client.schema.json by scripts/generate. Do not edit.

/**
 * A message from a client.
 */
export type ClientMessage =
  | HelloMessage
  | PingMessage
  | QueueMessage
  | CreateRoomMessage
  | JoinRoomMessage
  | SpectateMessage
  | ReadyMessage
  | StartMessage
  | ChangeSettingsMessage
  | AddBotMessage
  | RemovePlayerMessage
  | ReadmitPlayerMessage
  | RenamePlayerMessage
  | LockRoomMessage
  | HandOverMessage
  | EndRaceMessage
  | LeaveMessage
  | StartChallengeMessage
  | StartLevelMessage
  | StartPuzzleMessage
  | StartGhostMessage
  | HintMessage
  | PowerUpMessage
  | WatchLeaderboardMessage
  | UnwatchLeaderboardMessage
  | JoinEventMessage
  | LeaveEventMessage
  | WatchEventMessage
  | UnwatchEventMessage
  | PourMessage
  | PlaceMessage
  | UndoMessage
  | RestartMessage;
/**
 * Which game. Where it is left out, it is tubes.
 */
export type GameKind = "tubes" | "blocks";
/**
 * The secret that resumes a player. Keep it out of URLs and logs.
 */
export type Token = string;
/**
 * How hard a race or a challenge is.
 */
export type Difficulty = "easy" | "medium" | "hard" | "expert";
/**
 * Names a group, such as a club or a class.
 */
export type GroupId = string;
/**
 * A puzzle of either game.
 */
export type Puzzle = TubesPuzzle | BlocksPuzzle;
/**
 * A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
 * rose, amber, emerald, violet, sky.
 */
export type Color = number;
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
 * Units from bottom to top. A hidden unit is null.
 */
export type Tube = (Color | null)[];
/**
 * A row of tubes, counted from 0.
 */
export type Board = Tube[];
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
 * 3 to 10 rows of 3 to 10 cells, from the top left. `.` is empty, `0` to `f` a block of that
 * colour, `*` a star, `W` a wall, `w` a cracked wall and `#` a locked cell.
 */
export type BlocksGrid = string[];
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
 * Names a player in public.
 */
export type PlayerId = string;
/**
 * Names a challenge: a daily as `20261225`, a weekly as `2026-W53`.
 */
export type ChallengeId = string;
/**
 * How often a challenge changes.
 */
export type ChallengeKind = "daily" | "weekly";
/**
 * Names one race, and its replay. A rematch has a new one.
 */
export type RaceId = string;
/**
 * A place in a room, from 0.
 */
export type Seat = number;
/**
 * A campaign power-up.
 */
export type PowerUp = "hint" | "extra_tube" | "shuffle";
/**
 * Which of a challenge's boards. Each is ordered by time, then moves, then who was earlier.
 */
export type BoardKind = "best" | "first" | "unhinted";
/**
 * Names an event: a run of races with one table of standings.
 */
export type EventId = string;
/**
 * The number of a seat's command, from 1 in each race. 0 stands for none yet.
 */
export type Seq = number;

/**
 * Always first. Gets `welcome`.
 */
export interface HelloMessage {
  /**
   * Signs in as the player whom it names. If that player is new, a guest's `token` becomes theirs.
   */
  assertion?: string | null;
  /**
   * Declares the player a program, for good.
   */
  bot?: boolean | null;
  /**
   * What the player's list of devices calls this one, such as "Firefox on Android".
   */
  device?: string | null;
  /**
   * The games that this client can draw: only tubes if left out. It is never put into another.
   * A name that the server doesn't know is ignored.
   */
  games?: GameKind[] | null;
  /**
   * Random text that one running client sends in every `hello`. Then a late `hello` from a
   * connection that it gave up closes its live one with 1012, not 4001.
   */
  instance?: string | null;
  /**
   * A new guest's name, which need not be unique. Without one the server makes one up.
   */
  name?: string | null;
  /**
   * For a private server. Once it is accepted the token is enough, until the password changes.
   */
  password?: string | null;
  /**
   * The version that the client speaks: 1.
   */
  protocol: number;
  /**
   * From an earlier `welcome`.
   */
  token?: Token | null;
  type: "hello";
}
/**
 * Gets `pong`, for clients that can't see WebSocket pings.
 */
export interface PingMessage {
  type: "ping";
}
/**
 * Joins matchmaking. Gets `queued`, and later `room`. Asking twice leaves one ticket.
 */
export interface QueueMessage {
  /**
   * After this wait, the server's bots may fill the room. Without it they never do.
   */
  bots_after_ms?: number | null;
  /**
   * The size of the puzzle.
   */
  difficulty: Difficulty;
  /**
   * Tubes if left out.
   */
  game?: GameKind;
  /**
   * The size of the race, 2 to 50.
   */
  players: number;
  type: "queue";
}
/**
 * Makes a private room. Gets `room`.
 */
export interface CreateRoomMessage {
  /**
   * What it plays.
   */
  settings: Settings;
  /**
   * The host watches, and doesn't take seat 0.
   */
  spectate?: boolean;
  type: "create_room";
}
/**
 * What a private room plays.
 */
export interface Settings {
  /**
   * The size of the puzzle. Easy if left out.
   */
  difficulty?: Difficulty | null;
  /**
   * Tubes if left out. A puzzle of the host's says its own.
   */
  game?: GameKind;
  /**
   * The group whose room it is, from its owner or a moderator. Only members can enter, and its
   * races count in the group's table. It is fixed when the room is made.
   */
  group?: GroupId | null;
  /**
   * The number of seats, 2 to 50.
   */
  players: number;
  /**
   * The host's own puzzle, with its own rules. The server works out its par.
   */
  puzzle?: Puzzle | null;
  /**
   * In place of `puzzle`, one from the library.
   */
  puzzle_id?: PuzzleId | null;
  /**
   * In place of `puzzle`, one puzzle as text, in any form that `decant solve` reads.
   */
  puzzle_text?: string | null;
  /**
   * Whether each tube of `puzzle_text` is written from its top down.
   */
  top_first?: boolean;
  /**
   * Classic if left out. Only tubes have others.
   */
  variation?: Variation | null;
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
  diagonal?: boolean;
  /**
   * The fewest blocks in a run, 2 to 10.
   */
  match: number;
}
/**
 * Takes a seat. Gets `room`.
 */
export interface JoinRoomMessage {
  /**
   * Its code in any letter case, with or without spaces, or its whole invitation link.
   */
  code: string;
  type: "join_room";
}
/**
 * Watches a room, at any phase. Gets `room`.
 */
export interface SpectateMessage {
  /**
   * Its code in any letter case, with or without spaces, or its whole invitation link.
   */
  code: string;
  type: "spectate";
}
/**
 * In a lobby, says that the player is ready. After a race, asks for a rematch.
 */
export interface ReadyMessage {
  type: "ready";
}
/**
 * The host starts with those who are seated, ready or not. Once the host has been away for
 * 30 s, any seated player may.
 */
export interface StartMessage {
  type: "start";
}
/**
 * The host changes what will be played. Everyone must be ready again.
 */
export interface ChangeSettingsMessage {
  /**
   * Takes only `players` from them, and goes on playing what the room plays.
   */
  keep_puzzle?: boolean;
  /**
   * They replace the old ones whole.
   */
  settings: Settings;
  type: "change_settings";
}
/**
 * The host seats one of the server's bots.
 */
export interface AddBotMessage {
  /**
   * `beginner`, `casual`, `skilled`, `expert` or `perfect`. Casual if left out.
   */
  skill?: string | null;
  type: "add_bot";
}
/**
 * The host removes a player, who can't come back unless readmitted. A racer forfeits.
 */
export interface RemovePlayerMessage {
  /**
   * Their id, which unlike a seat can't pass to someone else meanwhile.
   */
  id: PlayerId;
  type: "remove_player";
}
/**
 * The host lets a removed player come back.
 */
export interface ReadmitPlayerMessage {
  /**
   * Their id.
   */
  id: PlayerId;
  type: "readmit_player";
}
/**
 * The host gives a player a name for this room.
 */
export interface RenamePlayerMessage {
  /**
   * Their id.
   */
  id: PlayerId;
  /**
   * Left out, they go by their own name again.
   */
  name?: string | null;
  type: "rename_player";
}
/**
 * The host keeps newcomers out, or lets them in again.
 */
export interface LockRoomMessage {
  /**
   * While it is, only those who were in the room when it was locked may join or watch.
   */
  locked: boolean;
  type: "lock_room";
}
/**
 * The host gives the room to a seated player who is connected.
 */
export interface HandOverMessage {
  /**
   * Their id.
   */
  id: PlayerId;
  type: "hand_over";
}
/**
 * The host ends the race as it stands, or calls off its countdown.
 */
export interface EndRaceMessage {
  type: "end_race";
}
/**
 * Leaves the queue or the room. An unfinished racer forfeits. Gets `left`.
 */
export interface LeaveMessage {
  type: "leave";
}
/**
 * Starts an attempt at a challenge. Gets `room`. During an attempt it is Reset.
 */
export interface StartChallengeMessage {
  /**
   * Tubes if left out.
   */
  game?: GameKind;
  /**
   * The current one if left out. A daily of the last seven days is played from the archive.
   */
  id?: ChallengeId | null;
  /**
   * Daily or weekly.
   */
  kind: ChallengeKind;
  type: "start_challenge";
}
/**
 * Starts a campaign level. Gets `room`.
 */
export interface StartLevelMessage {
  /**
   * From 1.
   */
  level: number;
  type: "start_level";
}
/**
 * Starts a puzzle of the library. Gets `room`. During an attempt it is Reset.
 */
export interface StartPuzzleMessage {
  /**
   * Which.
   */
  id: PuzzleId;
  type: "start_puzzle";
}
/**
 * Starts a race against a replay. Gets `room`.
 */
export interface StartGhostMessage {
  /**
   * Any replay that you may see.
   */
  replay: RaceId;
  /**
   * Whose run in it. The winner's if left out.
   */
  seat?: Seat | null;
  type: "start_ghost";
}
/**
 * Buys a hint in a challenge, or spends one in a level. Gets `hint`.
 */
export interface HintMessage {
  type: "hint";
}
/**
 * Spends a power-up in a level. Gets `hint`, or `room` with the changed puzzle.
 */
export interface PowerUpMessage {
  /**
   * Which.
   */
  kind: PowerUp;
  type: "power_up";
}
/**
 * Gets `leaderboard` now, and whenever that board changes.
 */
export interface WatchLeaderboardMessage {
  /**
   * `best` if left out.
   */
  board?: BoardKind;
  /**
   * The declared bots' board, not the people's.
   */
  bots?: boolean;
  /**
   * Tubes if left out.
   */
  game?: GameKind;
  /**
   * Which day or week. If left out it is the current one, and rolls over.
   */
  id?: ChallengeId | null;
  /**
   * Daily or weekly.
   */
  kind: ChallengeKind;
  type: "watch_leaderboard";
}
/**
 * Stops following a leaderboard.
 */
export interface UnwatchLeaderboardMessage {
  type: "unwatch_leaderboard";
}
/**
 * Enters an event, or comes back to it. Gets `event`, and later a `room` for each race.
 */
export interface JoinEventMessage {
  /**
   * Its code in any letter case, with or without spaces, or its whole invitation link.
   */
  code: string;
  type: "join_event";
}
/**
 * Stops being seated in an event. Points that were earned stay. Gets `event`.
 */
export interface LeaveEventMessage {
  /**
   * Its id.
   */
  id: EventId;
  type: "leave_event";
}
/**
 * Gets `event` now and when it changes, in place of any event watched before.
 */
export interface WatchEventMessage {
  /**
   * Its id.
   */
  id: EventId;
  type: "watch_event";
}
/**
 * Stops watching an event.
 */
export interface UnwatchEventMessage {
  type: "unwatch_event";
}
/**
 * Pours one tube into another.
 */
export interface PourMessage {
  /**
   * The tube that gives, from 0.
   */
  from: number;
  /**
   * The race meant, so that a late command can't land in a rematch.
   */
  race?: RaceId | null;
  /**
   * One more than the seat's last command.
   */
  seq: Seq;
  /**
   * The tube that takes, from 0.
   */
  to: number;
  type: "pour";
}
/**
 * Puts a piece on the grid.
 */
export interface PlaceMessage {
  /**
   * The column of that corner, from 0.
   */
  col: number;
  /**
   * Which of the puzzle's pieces, from 0.
   */
  piece: number;
  /**
   * The race meant, so that a late command can't land in a rematch.
   */
  race?: RaceId | null;
  /**
   * The row of the top left corner of its shape, from 0.
   */
  row: number;
  /**
   * One more than the seat's last command.
   */
  seq: Seq;
  type: "place";
}
/**
 * Takes back the last move.
 */
export interface UndoMessage {
  /**
   * The race meant, so that a late command can't land in a rematch.
   */
  race?: RaceId | null;
  /**
   * One more than the seat's last command.
   */
  seq: Seq;
  type: "undo";
}
/**
 * Takes back every move.
 */
export interface RestartMessage {
  /**
   * The race meant, so that a late command can't land in a rematch.
   */
  race?: RaceId | null;
  /**
   * One more than the seat's last command.
   */
  seq: Seq;
  type: "restart";
}
