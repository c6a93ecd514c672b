// The room as last told: a snapshot, kept current by the smaller messages that follow it.

import type {
  BoardsMessage,
  GameKind,
  RacerMessage,
  RoomMessage,
  RoomPlayer,
} from "./protocol/server.js";

export interface SeatedPlayer extends RoomPlayer {
  /** They were seen to move in this race, even if they have taken it all back. */
  moved?: boolean;
}

export interface Room extends RoomMessage {
  players: SeatedPlayer[];
  /** When the snapshot came, by `performance.now()`. The device's own date is never used. */
  readonly receivedAt: number;
}

export function fromMessage(message: RoomMessage, earlier: Room | null): Room {
  const before = earlier?.race === message.race ? earlier.players : [];
  const players = message.players.map((player) => ({
    ...player,
    moved: player.moves > 0 || before[player.seat]?.moved,
  }));
  return { ...message, players, receivedAt: performance.now() };
}

/** The name of the game that is played in a room. */
export function gameOf({ settings }: RoomMessage): GameKind {
  return settings.game ?? "tubes";
}

/** A room that people share lasts through many races. Any other is one game. */
export function isSameRoom(a: RoomMessage, b: RoomMessage): boolean {
  return a.code === b.code && (a.code !== null || a.race === b.race);
}

export function hasFreeSeat({ kind, booked, players, settings }: RoomMessage): boolean {
  return (
    kind === "private" && !booked && players.filter(({ left }) => !left).length < settings.players
  );
}

/** The race's clock, as the server keeps it. */
export function elapsed(room: Room, now: number): number {
  const running = room.phase === "racing" && !room.clock_held;
  return room.elapsed_ms + (running ? Math.max(0, now - room.receivedAt) : 0);
}

export function ownPlayer(room: RoomMessage): RoomPlayer | undefined {
  return room.players.find((player) => player.seat === room.seat);
}

/** Whether leaving now would forfeit a race. */
export function isAtStake(room: RoomMessage): boolean {
  const me = ownPlayer(room);
  const underWay = room.phase === "countdown" || room.phase === "racing";
  return underWay && me !== undefined && !me.finished && !me.out;
}

/** Whether leaving now would lose something. An untouched casual game can be had again. */
export function isCostlyToLeave(room: RoomMessage, untouched: boolean): boolean {
  return isAtStake(room) && !(untouched && isCasual(room));
}

/** Whether it is a level, a library puzzle or a ghost race, which costs nothing to start again. */
export function isCasual({ kind }: RoomMessage): boolean {
  return kind === "level" || kind === "library" || kind === "ghost";
}

/**
 * Whether it is a heat in which the player has no more to do. Such a room is never left by asking:
 * the server may have just seated them in the next, which `leave` would forfeit.
 */
export function isSpentHeat(room: RoomMessage | null): boolean {
  return Boolean(room?.event && !isAtStake(room));
}

/** Whether it is a challenge or a casual game, in which nobody else is playing. */
export function isSolo(room: RoomMessage): boolean {
  return room.kind === "challenge" || isCasual(room);
}

export function withBoards(room: Room, boards: BoardsMessage["boards"]): Room {
  const players = room.players.map((player) => {
    const board = boards.find(({ seat }) => seat === player.seat);
    return board ? { ...player, ...board, moved: true } : player;
  });
  return { ...room, players };
}

export function withRacer(room: Room, racer: RacerMessage): Room {
  const { finished, time_ms, away, left, out, ends_at_ms } = racer;
  const players = room.players.map((player) =>
    player.seat === racer.seat ? { ...player, finished, time_ms, away, left, out } : player,
  );
  return { ...room, players, ends_at_ms };
}
