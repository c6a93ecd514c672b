// The way in: it puts a client together, and waits until the server has let it in.

import { addressesOf } from "./address.js";
import { Client } from "./client.js";
import { Connection, type ConnectionOptions } from "./connection.js";
import { ClientError, failureOf } from "./failure.js";
import { httpApi } from "./http/calls.js";
import { ApiError } from "./http/request.js";
import { PlaySession } from "./play-session.js";
import type { UnsentCommands } from "./play.js";
import type { Games } from "./plugin.js";
import type { GameKind } from "./protocol/server.js";
import { RoomSession } from "./room-session.js";
import { keepUnsent, Saved, SavedTokens, type TextStorage, type Tokens } from "./saved.js";

const TIMEOUT_MS = 15_000;

export interface ConnectOptions<G extends Games = Games> extends Pick<
  ConnectionOptions,
  "name" | "bot" | "device"
> {
  /** The games that this client can draw. The server puts it into no other. */
  games: G;
  /** The player to be. Without it, the one in `storage`, or else a new guest. */
  token?: string;
  /** Signs in with the operator's accounts. A function is called again when the token lapses. */
  assertion?: string | ConnectionOptions["assertion"];
  /** A private server's password. */
  password?: string;
  /** Keeps the token and unsent moves. By default `localStorage` in a page, and none elsewhere. */
  storage?: TextStorage | null;
  /** How long to try for, at first. A connection that drops later is tried for ever. */
  timeoutMs?: number;
}

type Loaded<Source> = Source extends () => Promise<infer Plugin> ? Plugin : Source;
type PluginIn<G extends Games> = Extract<Loaded<G[keyof G]>, { name: string; act: unknown }>;

/** Connects to the server at the address of its page or of its socket. */
export async function connect<G extends Games>(
  url: string | URL,
  options: ConnectOptions<G>,
): Promise<Client<PluginIn<G>>> {
  const { socket } = addressesOf(url);
  const games = checked(options);
  const { token, assertion, name, bot, device, timeoutMs = TIMEOUT_MS } = options;
  const storage = (): TextStorage | null => {
    if (options.storage !== undefined) return options.storage;
    return typeof document === "undefined" ? null : localStorage;
  };
  const savedTokens = new Saved<Tokens>(storage, `decant-client:${socket}:tokens`);
  const unsent = new Saved<UnsentCommands>(storage, `decant-client:${socket}:unsent`);
  const tokens = new SavedTokens(savedTokens, token, assertion !== undefined);
  const connection = new Connection(socket, tokens, {
    games: Object.keys(games) as GameKind[],
    assertion: typeof assertion === "string" ? () => assertion : assertion,
    name,
    bot,
    device,
  });
  const plays = new PlaySession(connection, games, unsent.load);
  const rooms = new RoomSession(connection, plays);
  const current = (): string | undefined => tokens.current();
  const sessions = { connection, rooms, plays };
  const client = new Client<PluginIn<G>>(sessions, httpApi(url, current), current);

  const stopKeeping = keepUnsent(plays, unsent.save);
  connection.watch("status", () => failureOf(connection.state) && stopKeeping());
  connection.connect(options.password);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const givenUp = new Promise<never>((_, reject) => {
    const why = `${socket} let nobody in within ${timeoutMs} ms. Is the server running? A page's origin must be in its server.allowed_origins.`;
    timer = setTimeout(() => reject(new ClientError("unreachable", why)), timeoutMs);
    connection.refusals.subscribe((refusal) => reject(new ApiError(refusal)));
  });
  try {
    await Promise.race([client.synced(), givenUp]);
    return client;
  } catch (error) {
    client.close();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** A plug-in under another name would be refused much later, for no clear reason. */
function checked(options: Partial<ConnectOptions> | undefined): Games {
  const games = options?.games ?? {};
  const named = Object.entries(games).map(
    ([name, game]) => typeof game === "function" || game.name === name,
  );
  if (named.length > 0 && named.every(Boolean)) return games;
  throw new TypeError("give `games` each plug-in under its own name, as in { games: { tubes } }");
}
