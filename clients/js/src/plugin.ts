// What the client needs to know of a game in order to predict it.

import type { ClientMessage } from "./protocol/client.js";
import type { BoardMessage, RejectMessage, RoomMessage, RoomPlayer } from "./protocol/server.js";

export type Action<Move> = Move | "undo" | "restart";

type Unnumbered<Message> = Message extends { seq: number } ? Omit<Message, "seq" | "race"> : never;

/** A command's message, but for the number and the race that the client adds. */
export type MoveMessage = Unnumbered<ClientMessage>;

/** A game's rules, as pure functions over `Game`: one player's progress through one puzzle. */
export interface GamePlugin<
  Name extends string = string,
  Game extends object = object,
  Move extends object = object,
  Illegal extends string = string,
> {
  readonly name: Name;
  /** The player's game in a snapshot, once it is dealt. `earlier` was on show in the same race. */
  resume(room: RoomMessage, me: RoomPlayer, earlier: Game | null): Game | null;
  /** False under rules that are newer than the plug-in. */
  canPredict(game: Game): boolean;
  /** The game after an action, or why the action is illegal. */
  act(game: Game, action: Action<Move>): Game | Illegal;
  /** The moves made, less those taken back. */
  moves(game: Game): number;
  legalMoves(game: Game): Move[];
  isWon(game: Game): boolean;
  message(move: Move): MoveMessage;
  /** Plain JSON that tells one position from another. */
  board(game: Game): unknown;
  /** The game with the board that the server says it has. */
  withBoard(game: Game, answer: BoardMessage | RejectMessage): Game;
  /** For a game in which the server keeps part of the board from the player. */
  readonly hidden?: {
    /** The verdict on a move that only the server can judge. Such a move is sent. */
    readonly unsure: Illegal;
    /** Whether a move has uncovered something that the server has yet to name. */
    awaitsReveal(game: Game): boolean;
    /** Whether a predicted `board` is the game's, but for what was still hidden. */
    mayBe(board: unknown, game: Game): boolean;
  };
}

export type GameOf<P> = P extends GamePlugin<string, infer Game> ? Game : never;
export type MoveOf<P> = P extends GamePlugin<string, object, infer Move> ? Move : never;
export type IllegalOf<P> = P extends GamePlugin<string, object, object, infer Why> ? Why : never;

/** The games that a client can play, by name. A function is called when its game is first met. */
export type Games<P extends GamePlugin = GamePlugin> = Readonly<
  Record<string, P | (() => Promise<P>)>
>;
