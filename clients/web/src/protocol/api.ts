// Generated from protocol/api.schema.json by scripts/generate. Do not edit.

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
 * How hard a race or a challenge is.
 */
export type Difficulty = "easy" | "medium" | "hard" | "expert";
/**
 * Names a challenge: a daily as `20261225`, a weekly as `2026-W53`.
 */
export type ChallengeId = string;
/**
 * How often a challenge changes.
 */
export type ChallengeKind = "daily" | "weekly";
/**
 * Names a player in public.
 */
export type PlayerId = string;
/**
 * Names one race, and its replay. A rematch has a new one.
 */
export type RaceId = string;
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
  | "weekly_achiever";
/**
 * The secret that resumes a player. Keep it out of URLs and logs.
 */
export type Token = string;
/**
 * Why a request was refused.
 */
export type ErrorCode =
  | "bad_message"
  | "unknown_type"
  | "hello_first"
  | "already_greeted"
  | "unsupported_protocol"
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
  | "no_such_route"
  | "help_unavailable"
  | "try_again"
  | "rate_limited"
  | "server_full"
  | "draining"
  | "origin_not_allowed"
  | "internal";
/**
 * The number of a seat's command, from 1 in each race. 0 stands for none yet.
 */
export type Seq = number;
/**
 * How a room came to be.
 */
export type RoomKind = "private" | "matched" | "challenge" | "level" | "ghost";
/**
 * A place in a room, from 0.
 */
export type Seat = number;
/**
 * What an item says. Pass over a `type` that you don't know.
 */
export type News =
  | {
      badge: Badge | null;
      challenge: ChallengeId;
      coins: number;
      rank: number | null;
      type: "weekly_paid";
    }
  | {
      of: RaceId;
      replay: RaceId;
      their_time_ms: number | null;
      type: "ghost_raced";
      winner: Winner;
      your_time_ms: number | null;
    }
  | {
      days: number;
      type: "streak_broken";
    }
  | {
      type: "new_friend";
    }
  | {
      locked: boolean;
      name: string;
      type: "renamed";
    }
  | {
      place: number;
      players: number;
      rating: RatingChange;
      replay: RaceId;
      type: "race_rated";
    };
/**
 * Who won a race against your ghost.
 */
export type Winner = "you" | "they" | "neither";
/**
 * What a cosmetic changes. One of each is chosen.
 */
export type Slot = "tube" | "background" | "liquid" | "pour" | "sound";
/**
 * Which of a challenge's boards. Each is ordered by time, then moves, then who was earlier.
 */
export type BoardKind = "best" | "first" | "unhinted";
/**
 * Something that a seat did.
 */
export type ReplayEvent = {
  /**
   * On the race's clock.
   */
  at_ms: number;
  seat: Seat;
} & ReplayEvent1;
export type ReplayEvent1 =
  | {
      from: number;
      to: number;
      type: "pour";
    }
  | {
      type: "undo";
    }
  | {
      type: "restart";
    }
  | {
      type: "forfeit";
    }
  | {
      pour: Pour | null;
      take_back: number;
      type: "hint";
    }
  | {
      type: "extra_tube";
    }
  | {
      puzzle: Puzzle;
      solution: Pour[];
      type: "shuffle";
    };
/**
 * A pour from one tube to another, written `[from, to]`. Tubes count from 0.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Pour = [number, number];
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
 *
 * @maxItems 15
 */
export type Tube = (Color | null)[];
/**
 * A row of tubes, counted from 0.
 */
export type Board = Tube[];
/**
 * What a pour moves.
 */
export type PourRule = "run" | "unit" | "whole_run";
/**
 * What a pour did to the way to the goal.
 */
export type Mark = "optimal" | "costly" | "fatal" | "hopeless" | "unknown";

/**
 * Every body that the HTTP API answers with.
 */
export interface Api {
  archive: Archive;
  campaign: Campaign;
  challenge: ChallengeCard;
  credentials: Credentials;
  /**
   * A refused request. It changed nothing, and the connection stays open.
   */
  error: {
    /**
     * With `still_ranked`, the challenge that is open.
     */
    challenge?: ChallengeId | null;
    /**
     * Why, for a program.
     */
    code: ErrorCode;
    /**
     * With `seq_gap`, the last command judged.
     */
    last_seq?: Seq | null;
    /**
     * Why, for a person.
     */
    message: string;
    /**
     * The `type` of the refused message.
     */
    request?: string | null;
  };
  export: Export;
  friends: Friends;
  history: History;
  inbox: Inbox;
  /**
   * Part of a leaderboard.
   */
  leaderboard: {
    /**
     * Which of its boards.
     */
    board: BoardKind;
    /**
     * In order of rank.
     */
    entries: LeaderboardEntry[];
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
    /**
     * The caller's own row, if they sent a token and have one.
     */
    you: LeaderboardEntry | null;
  };
  profile: Profile;
  ratings: Ratings;
  replay: Replay;
  review: Review;
  solution: Solution;
  status: Status;
  tokens: BrowserTokens;
  transfer: Transfer;
}
/**
 * The last seven dailies, latest first.
 */
export interface Archive {
  challenges: ChallengeCard[];
}
/**
 * What may be known of a challenge before starting it.
 */
export interface ChallengeCard {
  /**
   * The mean of their times.
   */
  average_time_ms: number | null;
  challenge: Challenge;
  coins: number;
  /**
   * Whether it is the current one, so that a solve ranks.
   */
  current: boolean;
  /**
   * Until the next one. 0 for a past challenge.
   */
  ends_in_ms: number;
  leader: LeaderboardEntry | null;
  /**
   * Whether its solution, reviews and others' replays still need `give_up_ranking`.
   */
  open: boolean;
  /**
   * Whether an attempt may start.
   */
  playable: boolean;
  /**
   * The caller's rank on the `best` board.
   */
  rank: number | null;
  /**
   * How many are on the `best` board.
   */
  solvers: number;
  streak: Streak | null;
  /**
   * What a weekly pays, highest tier first.
   */
  tiers: Tier[];
  /**
   * What a first solve pays now, before bonuses.
   */
  xp: number;
  /**
   * Null without a token, like `rank` and `streak`.
   */
  you: YourChallenge | null;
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
   * The fewest pours that solve it.
   */
  par: number;
  /**
   * Solving within this time earns a star.
   */
  par_time_ms: number;
  /**
   * Its name.
   */
  title: string;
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
 * Days in a row with the daily solved.
 */
export interface Streak {
  /**
   * The streak's coins for the next daily that extends it.
   */
  bonus_coins: number;
  /**
   * 0 once a whole day has been missed.
   */
  days: number;
  longest: number;
  /**
   * What the streak adds to points, in percent.
   */
  multiplier_percent: number;
  next_milestone: Milestone | null;
  /**
   * Whether today's daily is counted yet.
   */
  today: boolean;
}
/**
 * What a streak pays on reaching some length.
 */
export interface Milestone {
  badge: Badge | null;
  coins: number;
  days: number;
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
 * A player's progress on one challenge.
 */
export interface YourChallenge {
  /**
   * Those that have ended.
   */
  attempts: number;
  best: BestRun | null;
  gave_up_ranking: boolean;
  hints: number;
  next_hint_coins: number;
  solution_coins: number;
  /**
   * The coins of a weekly's tier, once it is settled.
   */
  tier_coins: number | null;
}
/**
 * A player's fastest solve.
 */
export interface BestRun {
  moves: number;
  replay: RaceId;
  stars: number;
  time_ms: number;
}
/**
 * A player's way through the campaign.
 */
export interface Campaign {
  /**
   * The completed levels, from level 1.
   */
  levels: LevelBest[];
  power_ups: PowerUps;
  stars: number;
  /**
   * The highest level that may be played.
   */
  unlocked: number;
  /**
   * Up to the one after the player's own.
   */
  worlds: World[];
}
/**
 * A player's bests on one level, which may be from different runs.
 */
export interface LevelBest {
  level: number;
  /**
   * Null until it is solved without a power-up, like `time_ms`.
   */
  moves: number | null;
  /**
   * The run of `time_ms`, or failing that, the first.
   */
  replay: RaceId;
  score: number;
  stars: number;
  time_ms: number | null;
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
 * Twenty levels.
 */
export interface World {
  first_level: number;
  last_level: number;
  /**
   * The stars earned in it.
   */
  stars: number;
  /**
   * The stars, from all worlds, that open it.
   */
  stars_needed: number;
  world: number;
}
/**
 * What a device keeps to be a player.
 */
export interface Credentials {
  player: Player;
  token: Token;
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
 * Everything that the server keeps of a player, but for tokens.
 */
export interface Export {
  campaign: Campaign;
  challenges: {
    [k: string]: YourChallenge;
  };
  /**
   * In milliseconds since 1970.
   */
  created_ms: number;
  friends: Friends;
  inbox: InboxItem[];
  profile: Profile;
  /**
   * The names that hosts gave them, by the history of each room.
   */
  room_names: {
    [k: string]: string;
  };
}
/**
 * A player's friends, and the code that makes more.
 */
export interface Friends {
  /**
   * Null until one is asked for.
   */
  code: string | null;
  friends: Friend[];
}
/**
 * What friends see of each other.
 */
export interface Friend {
  /**
   * Their latest finished game.
   */
  latest: RecentGame | null;
  player: Player;
  rating: number;
  stars: number;
  streak: number;
}
/**
 * A game that the player was in.
 */
export interface RecentGame {
  challenge: ChallengeId | null;
  kind: RoomKind;
  level: number | null;
  moves: number;
  place: number;
  players: number;
  /**
   * What it did to their rating, if anything.
   */
  rating: RatingChange | null;
  replay: RaceId;
  score: number;
  seat: Seat;
  stars: number;
  /**
   * In milliseconds since 1970.
   */
  started_ms: number;
  /**
   * Null if they didn't finish.
   */
  time_ms: number | null;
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
 * One piece of news.
 */
export interface InboxItem {
  /**
   * In milliseconds since 1970.
   */
  at_ms: number;
  /**
   * Later items have higher ones.
   */
  id: number;
  news: News;
  /**
   * The other player that it is about, if any.
   */
  player: Player | null;
  unread: boolean;
}
/**
 * A player's profile.
 */
export interface Profile {
  /**
   * Over solved games. Null before the first.
   */
  average_moves: number | null;
  badges: Badge[];
  coins: number;
  /**
   * Every cosmetic, locked ones too.
   */
  cosmetics: Cosmetic[];
  /**
   * The private races that they hosted, latest first.
   */
  hosted: HostedRace[];
  /**
   * Campaign levels completed.
   */
  levels: number;
  player: Player;
  /**
   * The cumulative score, with the streak multiplier.
   */
  points: number;
  power_ups: PowerUps;
  rating: Rating;
  /**
   * Latest first.
   */
  recent: RecentGame[];
  /**
   * Campaign stars, which unlock worlds and cosmetics.
   */
  stars: number;
  statistics: Statistics;
  streak: Streak;
  /**
   * The world of the next level.
   */
  world: number;
  xp: number;
}
/**
 * A look or a sound.
 */
export interface Cosmetic {
  chosen: boolean;
  id: string;
  name: string;
  slot: Slot;
  /**
   * The campaign stars that it takes.
   */
  stars: number;
  /**
   * The streak that it takes, in days.
   */
  streak: number;
  unlocked: boolean;
}
/**
 * A race that the player was the host of.
 */
export interface HostedRace {
  /**
   * The history of its room.
   */
  history: RaceId;
  players: number;
  replay: RaceId;
  /**
   * In milliseconds since 1970.
   */
  started_ms: number;
}
/**
 * A player's strength in matched races.
 */
export interface Rating {
  /**
   * Glicko's rating deviation. It grows while the player is away.
   */
  deviation: number;
  /**
   * After each of the latest rated races, oldest first.
   */
  history: number[];
  provisional: boolean;
  races: number;
  value: number;
}
/**
 * Totals over every game.
 */
export interface Statistics {
  best_combo: number;
  games: number;
  /**
   * The moves of solved games, summed.
   */
  moves: number;
  /**
   * Races against others, ghosts aside.
   */
  races: number;
  solved: number;
  time_played_ms: number;
  /**
   * Those finished first.
   */
  wins: number;
}
/**
 * A room's races and its running score.
 */
export interface History {
  /**
   * The latest 200, latest first.
   */
  races: PastRace[];
  /**
   * In order of rank.
   */
  scores: RunningScore[];
}
/**
 * One of a room's races.
 */
export interface PastRace {
  /**
   * How many took part.
   */
  players: number;
  replay: RaceId;
  /**
   * In milliseconds since 1970.
   */
  started_ms: number;
  /**
   * Those who finished first: none if nobody finished, and several after a dead heat.
   */
  winners: Player[];
}
/**
 * How one player has done over a room's races.
 */
export interface RunningScore {
  player: Player;
  /**
   * One for each racer beaten, and one for each finish.
   */
  points: number;
  /**
   * Those that they took part in.
   */
  races: number;
  /**
   * From 1. Equal points share one.
   */
  rank: number;
  wins: number;
}
/**
 * Part of a player's inbox, which keeps the latest 50 items.
 */
export interface Inbox {
  /**
   * Latest first.
   */
  items: InboxItem[];
  /**
   * Give it as `after` for the following items. Null if there are none.
   */
  next: number | null;
  /**
   * In the whole inbox.
   */
  unread: number;
}
/**
 * Part of the rating leaderboard, which leaves out provisional players.
 */
export interface Ratings {
  entries: RatingEntry[];
  total: number;
}
/**
 * One player's row.
 */
export interface RatingEntry {
  id: PlayerId;
  name: string;
  races: number;
  rank: number;
  rating: number;
}
/**
 * A finished race.
 */
export interface Replay {
  /**
   * The challenge whose board it is, if any.
   */
  challenge: Challenge | null;
  duration_ms: number;
  /**
   * In order of time. Rejected commands changed nothing, and are left out.
   */
  events: ReplayEvent[];
  /**
   * The version of this document: 2. In version 1 no place was shared, and nobody was absent.
   */
  format: number;
  /**
   * How long the rest could play on after the first finish.
   */
  grace_ms: number | null;
  /**
   * The history of the room that it was raced in. Left out for a one-seat room.
   */
  history?: RaceId | null;
  kind: RoomKind;
  level: number | null;
  limit_ms: number | null;
  /**
   * In order of seat.
   */
  players: ReplayPlayer[];
  /**
   * With its par, and every hidden colour.
   */
  puzzle: Puzzle;
  race: RaceId;
  /**
   * One shortest solution. Null in your own replay of an open challenge.
   */
  solution: Pour[] | null;
  standings: Standing[];
  /**
   * In milliseconds since 1970.
   */
  started_ms: number;
}
/**
 * A puzzle, not yet checked.
 */
export interface Puzzle {
  /**
   * The units of each colour, and the size of a tube that has no rule of its own.
   */
  capacity: number;
  /**
   * The fewest pours that solve it. The server ignores what a client says here.
   */
  par?: number | null;
  /**
   * Left out for the classic rules. A client that finds a field here that it doesn't know must
   * stop predicting.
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
 * Who had a seat.
 */
export interface ReplayPlayer {
  bot: boolean;
  id: PlayerId;
  name: string;
  seat: Seat;
  /**
   * Their board at the end.
   */
  tubes: Board;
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
   * The pours on their last line.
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
 * One seat's run, pour by pour.
 */
export interface Review {
  /**
   * The optimal pours, in percent of those marked optimal, costly or fatal. Null if none was.
   */
  accuracy: number | null;
  pours: ReviewedPour[];
  race: RaceId;
  seat: Seat;
}
/**
 * The verdict on one pour.
 */
export interface ReviewedPour {
  /**
   * An optimal pour, where this one was costly or fatal.
   */
  better: Pour | null;
  /**
   * How many pours it added to the shortest way. 0 unless it is costly.
   */
  cost: number;
  /**
   * Its index in the replay's `events`.
   */
  event: number;
  mark: Mark;
  pour: Pour;
  /**
   * The fewest pours that win after it. Null if none do, or it isn't known.
   */
  pours_left: number | null;
  /**
   * Since the seat's event before it.
   */
  spent_ms: number;
}
/**
 * A challenge's board and one shortest solution.
 */
export interface Solution {
  /**
   * The coins that it cost. It is paid for once.
   */
  cost: number;
  moves: Pour[];
  puzzle: Puzzle;
}
/**
 * How busy the game is, on all nodes together.
 */
export interface Status {
  /**
   * Players connected.
   */
  players: number;
  /**
   * Rooms open.
   */
  rooms: number;
}
/**
 * The tokens that a browser keeps in a cookie, in case its script storage is wiped.
 */
export interface BrowserTokens {
  /**
   * At most five: the present player's first, then any that the server didn't know.
   */
  tokens: Token[];
}
/**
 * A code that signs one other device in as this player.
 */
export interface Transfer {
  code: string;
  expires_in_ms: number;
}
