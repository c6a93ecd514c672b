// The real programs, run for a test.

import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { Move, Pour, Puzzle, TubesPuzzle } from "decant-client/protocol/server";
import { WebSocket } from "ws";

const ROOT = resolve(import.meta.dirname, "../../..");

/** The server refuses a `DECANT_` variable that it doesn't know, such as the tests' own. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("DECANT_")),
);

export function binary(name: "decant" | "decant-bot"): string {
  return resolve(ROOT, process.env.DECANT_BIN_DIR ?? "target/debug", name);
}

/** A shortest solution, or null if there is none. */
export function solve(puzzle: TubesPuzzle): Pour[] | null;
export function solve(puzzle: Puzzle): Move[] | null;
export function solve(puzzle: Puzzle): Move[] | null {
  const input = JSON.stringify(puzzle);
  const output = execFileSync(binary("decant"), ["solve", "--json", "-"], { input, env: ENV });
  return (JSON.parse(output.toString()) as { moves?: Move[] }).moves ?? null;
}

/** Seats a player who never pours, at far less cost than a browser. It goes with its server. */
export function seatIdler(link: string, name?: string): void {
  const socket = new WebSocket(new URL("ws", link));
  socket.on("error", () => socket.terminate());
  socket.on("open", () => {
    socket.send(JSON.stringify({ type: "hello", protocol: 1, name, games: ["tubes", "blocks"] }));
    socket.send(JSON.stringify({ type: "join_room", code: link }));
  });
}

/** A time zone in which the day can't end in mid-test. These names count hours westwards. */
function zoneAtNoon(): string {
  const west = new Date().getUTCHours() - 12;
  return `Etc/GMT${west < 0 ? "" : "+"}${west}`;
}

/** The environment in which libfaketime starts a program's clocks at a time in UTC, and runs them fast. */
export function clockAt(time: string, haste = 1): NodeJS.ProcessEnv {
  // The `faketime` command wouldn't pass signals on, so it is only asked where its library is.
  const library = execFileSync("faketime", ["-m", "-f", "+0", "printenv", "LD_PRELOAD"]);
  return {
    LD_PRELOAD: library.toString().trim(),
    FAKETIME: `@${time} x${haste}`,
    TZ: "UTC",
    DECANT_CHALLENGES_TIME_ZONE: "UTC",
  };
}

export class Server {
  url = "";
  log = "";
  readonly #folder = mkdtempSync(join(tmpdir(), "decant-e2e-"));
  readonly #env: NodeJS.ProcessEnv;
  #process: ChildProcess | undefined;

  constructor(config: string, variables: NodeJS.ProcessEnv) {
    this.#env = { ...ENV, DECANT_CHALLENGES_TIME_ZONE: zoneAtNoon(), ...variables };
    writeFileSync(join(this.#folder, "decant.toml"), config);
  }

  /** Starts it, on the port that it had before if it had one. */
  async start(variables: NodeJS.ProcessEnv = {}): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const options = ["--listen", listen, "--config", "decant.toml"];
    const child = spawn(binary("decant"), ["serve", ...options], {
      cwd: this.#folder,
      env: { ...this.#env, ...variables },
    });
    this.#process = child;
    child.stderr.on("data", (chunk) => (this.log += String(chunk)));
    this.url = await new Promise((resolve, reject) => {
      createInterface(child.stdout).on("line", (line) => {
        const address = /http:\/\/[\d.:]+/.exec(line);
        if (address) resolve(`${address[0]}/`);
      });
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`The server stopped:\n${this.log}`)));
    });
  }

  async restart(variables: NodeJS.ProcessEnv = {}): Promise<void> {
    await this.stop("SIGTERM");
    await this.start(variables);
  }

  /** Runs `decant admin`. */
  async admin(...words: string[]): Promise<void> {
    const command = ["admin", ...words];
    await promisify(execFile)(binary("decant"), command, { cwd: this.#folder, env: ENV });
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
  }

  async discard(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.#folder, { recursive: true });
  }
}
