// What the page's screens need of a game. They are written against these, and name no game.

import type { Action, GamePlugin } from "decant-client";
import type { ReplayEvent } from "decant-client/protocol/api";
import type { HintMessage, Puzzle, RoomPlayer } from "decant-client/protocol/server";
import type { ComponentType } from "react";

export type Hint = Omit<HintMessage, "type">;

/** A move as solutions and reviews write it. */
export type LineMove = number[];

type WithoutTime<Event> = Event extends unknown ? Omit<Event, "at_ms" | "seat"> : never;
export type ReplayAction = WithoutTime<ReplayEvent>;

export interface PlayBoardProps<Game, Move, Illegal> {
  game: Game;
  moves: number;
  /** False where the rules are unknown, so that every move is left to the server to judge. */
  predicts?: boolean;
  /** The game is over for this player. */
  closed?: boolean;
  /** To point at, and to put in words. */
  hint?: Hint | null;
  /** A move to point at, with no words. */
  guide?: Move;
  /** How to get all the moves of a move limit back, if there is a way. */
  freshStart?: string;
  /** Takes an action, or says why not. */
  onAct: (action: Action<Move>) => Illegal | null;
}

export interface RivalBoardProps<Dealt> {
  puzzle: Dealt;
  player: RoomPlayer;
  /** It is too small to follow move by move. */
  small: boolean;
}

/** How far a racer has got. */
export interface Distance {
  /** What the server orders the unfinished by, before their moves. Lower is better. */
  key: number[];
  /** From 0 to 1. Null if the goal has no such measure. */
  share: number | null;
}

/** A game, as a race needs it. */
export interface GameKit<
  Game extends object = object,
  Move extends object = object,
  Illegal extends string = string,
  Dealt = Puzzle,
> {
  plugin: GamePlugin<string, Game, Move, Illegal>;
  isOutOfMoves: (game: Game) => boolean;
  stars: (game: Game, par: number, timeMs: number) => number | undefined;
  /** A game's board, in the fields in which a room has each racer's. */
  boardOf: (game: Game) => Partial<RoomPlayer>;
  /** Null where the board is partly hidden. */
  distance: (puzzle: Dealt, player: RoomPlayer) => Distance | null;
  /** How long the last move takes to show, and so how long nothing should cover the board. */
  settleMs: (game: Game) => number;
  /** The word for a win. */
  verdict: () => string;
  /** The goal and the rules. */
  Objective: ComponentType<{ game: Game }>;
  /** Memoised, since an acknowledgement changes none of its props. */
  PlayBoard: ComponentType<PlayBoardProps<Game, Move, Illegal>>;
  RivalBoard: ComponentType<RivalBoardProps<Dealt>>;
  /** The best width of a rival's card, for its height. */
  cardShape: number;
  /** A small board that solves itself. */
  Demonstration: ComponentType;
}

/** A game with no room: a replay, the lesson or a trial. A first race loads none of this. */
export interface LocalKit<
  Game extends object = object,
  Move extends object = object,
  Illegal extends string = string,
  Dealt = Puzzle,
> extends GameKit<Game, Move, Illegal, Dealt> {
  /** These two stand in for the server, so they hide and show what it would. */
  deal: (puzzle: Dealt) => Game;
  act: (game: Game, action: Action<Move>) => Game | Illegal;
  lineOf: (game: Game) => LineMove[];
  /** The event that a replay would have for a move. */
  eventOf: (move: LineMove) => ReplayAction;
  /** The game after one of its own kinds of event, and that in words. Null for any other kind. */
  follow: (game: Game, event: ReplayAction) => [Game, string] | null;
  describeMove: (move: LineMove) => string;
  /** The board, with the numbers that moves are named by. */
  ReplayBoard: ComponentType<{ game: Game }>;
  lesson: {
    puzzle: Dealt;
    moves: Move[];
    /** For each of those moves, from 0, and for -1: a player who has gone their own way. */
    instruction: (step: number) => string;
    conclusion: () => string;
  };
}
