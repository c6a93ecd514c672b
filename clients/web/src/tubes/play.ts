// The player's own side of a race, as a value: the last game that the server confirmed, the
// numbered commands since, and the game that those predict.

import type { ClientMessage } from "../protocol/client";
import type { Board, BoardMessage, RejectMessage, RoomMessage } from "../protocol/server";
import { act, type Action, type Game, resumeGame } from "./engine/game";
import type { Illegal } from "./engine/judge";
import { isPredictable } from "./engine/rules";

interface Command {
  readonly seq: number;
  readonly action: Action;
  readonly answer?: BoardMessage | RejectMessage;
}

export interface Play {
  readonly race: string;
  /** False under rules newer than this page. Only the server's boards are then shown. */
  readonly predicts: boolean;
  /** Whether this page saw every command, and so knows of each undo and restart. */
  readonly sawAll: boolean;
  readonly confirmed: Game;
  readonly confirmedMoves: number;
  readonly log: readonly Command[];
  readonly acked: number;
  readonly lastSeq: number;
  /** What to show. */
  readonly game: Game;
  readonly moves: number;
}

/** Starts from a snapshot, keeping an earlier play's later commands if they follow on from it. */
export function fromSnapshot(room: RoomMessage, earlier: Play | null): Play | null {
  const me = room.players.find((player) => player.seat === room.seat);
  if (!room.puzzle || !me?.tubes) return null;
  const same = earlier?.race === room.race ? earlier : null;
  const later = same?.log.filter(({ seq }) => seq > room.last_seq) ?? [];
  const log = later[0]?.seq === room.last_seq + 1 && room.phase === "racing" ? later : [];
  const lastSeq = room.last_seq + log.length;
  const { undone = false, restarted = false } = same?.game ?? {};
  return predict({
    race: room.race,
    predicts: isPredictable(room.puzzle.rules),
    sawAll: same?.lastSeq === lastSeq ? same.sawAll : room.last_seq === room.line.length,
    confirmed: { ...resumeGame(room.puzzle, me.tubes, room), undone, restarted },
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
  commands: { seq: number; action: Action; on: Board }[];
}

export function unsentOf(play: Play): UnsentCommands {
  let game = play.confirmed;
  const commands = play.log.map((entry) => {
    const on = game.tubes;
    game = apply(game, entry, play.predicts);
    return { seq: entry.seq, action: entry.action, on };
  });
  return { race: play.race, commands: commands.filter(({ seq }) => seq > play.acked) };
}

/** Takes such commands up again, unless the game has gone another way on another device. */
export function withUnsent(play: Play, { race, commands }: UnsentCommands): Play {
  const later = race === play.race ? commands.filter(({ seq }) => seq > play.lastSeq) : [];
  const [next] = later;
  if (next?.seq !== play.lastSeq + 1 || !mayBe(next.on, play.game.tubes)) return play;
  const log = later.map(({ seq, action }) => ({ seq, action }));
  return predict({ ...play, log, lastSeq: play.lastSeq + log.length, sawAll: false });
}

/** Whether a predicted board is the true one, but for units that were still hidden. */
function mayBe(predicted: Board, board: Board): boolean {
  return predicted.every(
    (tube, index) =>
      tube.length === board[index]?.length &&
      tube.every((unit, at) => unit === null || unit === board[index]?.[at]),
  );
}

/** Adds a command, unless it is certainly illegal. */
export function command(play: Play, action: Action): Play | Illegal {
  const verdict = play.predicts ? act(play.game, action) : null;
  if (typeof verdict === "string" && verdict !== "top_unknown") return verdict;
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
    const next = apply(confirmed, entry, play.predicts);
    const blind = !play.predicts || next.tubes.some((tube) => tube.at(-1) === null);
    if (entry.seq > seq || (blind && !entry.answer)) break;
    [confirmed, confirmedMoves, log] = [
      next,
      entry.answer?.moves ?? next.line.length,
      log.slice(1),
    ];
  }
  return { ...play, confirmed, confirmedMoves, log, acked: Math.max(play.acked, seq) };
}

/** The messages for the commands after `seq`, or null if the first of them is no longer held. */
export function commandsAfter(play: Play, seq: number): ClientMessage[] | null {
  const later = play.log.filter((entry) => entry.seq > seq);
  if (later.length !== play.lastSeq - seq) return null;
  return later.map(({ seq, action }) =>
    typeof action === "string"
      ? { type: action, race: play.race, seq }
      : { type: "pour", race: play.race, seq, from: action.pour[0], to: action.pour[1] },
  );
}

function predict(play: Omit<Play, "game" | "moves">): Play {
  const game = play.log.reduce((game, entry) => apply(game, entry, play.predicts), play.confirmed);
  const told = play.log.findLast((entry) => entry.answer)?.answer?.moves ?? play.confirmedMoves;
  return { ...play, game, moves: play.predicts ? game.line.length : told };
}

function apply(game: Game, { action, answer }: Command, predicts: boolean): Game {
  const verdict = predicts && answer?.type !== "reject" ? act(game, action) : game;
  const next = typeof verdict === "string" ? game : verdict;
  return answer ? { ...next, tubes: answer.tubes } : next;
}
