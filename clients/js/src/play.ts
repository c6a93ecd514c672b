// The player's own side of a race, as a value: the last game that the server confirmed, the
// numbered commands since, and the game that those predict.

import type { Action, GameOf, GamePlugin, MoveOf } from "./plugin.js";
import type { ClientMessage } from "./protocol/client.js";
import type { BoardMessage, RejectMessage, RoomMessage } from "./protocol/server.js";
import { ownPlayer } from "./room.js";

interface Command<Move = object> {
  readonly seq: number;
  readonly action: Action<Move>;
  readonly answer?: BoardMessage | RejectMessage;
}

interface PlayOf<P extends GamePlugin> {
  /** Which game it is. It tells TypeScript what `game` holds. */
  readonly name: P["name"];
  readonly plugin: P;
  readonly race: string;
  /** False under rules newer than the plug-in. Only the server's boards are then shown. */
  readonly predicts: boolean;
  /** Whether this client saw every command, and so knows of each undo and restart. */
  readonly sawAll: boolean;
  readonly confirmed: GameOf<P>;
  readonly confirmedMoves: number;
  readonly log: readonly Command<MoveOf<P>>[];
  readonly acked: number;
  readonly lastSeq: number;
  /** What to show. */
  readonly game: GameOf<P>;
  readonly moves: number;
}

export type Play<P extends GamePlugin = GamePlugin> = P extends unknown ? PlayOf<P> : never;

/** Starts from a snapshot, keeping an earlier play's later commands if they follow on from it. */
export function fromSnapshot(
  plugin: GamePlugin,
  room: RoomMessage,
  earlier: Play | null,
): Play | null {
  const me = ownPlayer(room);
  const same = earlier?.race === room.race ? earlier : null;
  const confirmed = me && plugin.resume(room, me, same?.game ?? null);
  if (!confirmed) return null;
  const later = same?.log.filter(({ seq }) => seq > room.last_seq) ?? [];
  const log = later[0]?.seq === room.last_seq + 1 && room.phase === "racing" ? later : [];
  const lastSeq = room.last_seq + log.length;
  return predict({
    name: plugin.name,
    plugin,
    race: room.race,
    predicts: plugin.canPredict(confirmed),
    sawAll: same?.lastSeq === lastSeq ? same.sawAll : room.last_seq === plugin.moves(confirmed),
    confirmed,
    confirmedMoves: me.moves,
    log,
    acked: room.last_seq,
    lastSeq,
  });
}

/** The commands that the server has yet to store, in a form that outlasts a reload. */
export interface UnsentCommands {
  race: string;
  /** Each with the board that it was made on. */
  commands: { seq: number; action: Action<object>; on: unknown }[];
}

export function unsentOf(play: Play): UnsentCommands {
  let game = play.confirmed;
  const commands = play.log.map((entry) => {
    const on = play.plugin.board(game);
    game = apply(play, game, entry);
    return { seq: entry.seq, action: entry.action, on };
  });
  return { race: play.race, commands: commands.filter(({ seq }) => seq > play.acked) };
}

/** Takes such commands up again, unless the game has gone another way on another device. */
export function withUnsent(play: Play, { race, commands }: UnsentCommands): Play {
  const later = race === play.race ? commands.filter(({ seq }) => seq > play.lastSeq) : [];
  const [next] = later;
  if (next?.seq !== play.lastSeq + 1 || !isAt(play, next.on)) return play;
  const log = later.map(({ seq, action }) => ({ seq, action }));
  return predict({ ...play, log, lastSeq: play.lastSeq + log.length, sawAll: false });
}

function isAt({ plugin, game }: Play, board: unknown): boolean {
  if (plugin.hidden) return plugin.hidden.mayBe(board, game);
  return JSON.stringify(board) === JSON.stringify(plugin.board(game));
}

/** Adds a command, unless it is certainly illegal. Then it gives the reason. */
export function command(play: Play, action: Action<object>): Play | string {
  const verdict = play.predicts ? play.plugin.act(play.game, action) : null;
  if (typeof verdict === "string" && verdict !== play.plugin.hidden?.unsure) return verdict;
  const seq = play.lastSeq + 1;
  return predict({ ...play, lastSeq: seq, log: [...play.log, { seq, action }] });
}

/** Takes the server's board for one command, and reapplies the later ones on top. */
export function answered(play: Play, answer: BoardMessage | RejectMessage): Play {
  const log = play.log.map((entry) => (entry.seq === answer.seq ? { ...entry, answer } : entry));
  return predict({ ...play, log });
}

/** Forgets the commands that are stored, as far as their effects are known. */
export function acknowledged(play: Play, seq: number): Play {
  let { confirmed, confirmedMoves, log } = play;
  for (const entry of play.log) {
    const next = apply(play, confirmed, entry);
    const blind = !play.predicts || play.plugin.hidden?.awaitsReveal(next);
    if (entry.seq > seq || (blind && !entry.answer)) break;
    [confirmed, confirmedMoves, log] = [
      next,
      entry.answer?.moves ?? play.plugin.moves(next),
      log.slice(1),
    ];
  }
  return { ...play, confirmed, confirmedMoves, log, acked: Math.max(play.acked, seq) };
}

/** The messages for the commands after `seq`, or null if the first of them is no longer held. */
export function commandsAfter(play: Play, seq: number): ClientMessage[] | null {
  const later = play.log.filter((entry) => entry.seq > seq);
  if (later.length !== play.lastSeq - seq) return null;
  return later.map(({ seq, action }) => ({
    ...(typeof action === "string" ? { type: action } : play.plugin.message(action)),
    race: play.race,
    seq,
  }));
}

function predict(play: Omit<Play, "game" | "moves">): Play {
  const game = play.log.reduce((game, entry) => apply(play, game, entry), play.confirmed);
  const told = play.log.findLast((entry) => entry.answer)?.answer?.moves ?? play.confirmedMoves;
  return { ...play, game, moves: play.predicts ? play.plugin.moves(game) : told };
}

function apply(
  { plugin, predicts }: Pick<Play, "plugin" | "predicts">,
  game: object,
  { action, answer }: Command,
): object {
  const verdict = predicts && answer?.type !== "reject" ? plugin.act(game, action) : game;
  const next = typeof verdict === "string" ? game : verdict;
  return answer ? plugin.withBoard(next, answer) : next;
}
