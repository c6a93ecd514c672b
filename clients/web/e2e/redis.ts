// A real Redis, set up to forget nothing.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "./port";

export class Redis {
  url = "";
  readonly #folder = mkdtempSync(join(tmpdir(), "decant-redis-"));
  #process: ChildProcess | undefined;

  async start(): Promise<void> {
    const port = String(await freePort());
    const options = ["--bind", "127.0.0.1", "--port", port, "--appendonly", "yes"];
    let log = "";
    this.#process = spawn("redis-server", options, { cwd: this.#folder });
    this.#process.stdout?.on("data", (chunk) => (log += String(chunk)));
    await once(this.#process, "spawn");
    await expect.poll(() => log).toContain("Ready to accept connections");
    this.url = `redis://127.0.0.1:${port}`;
  }

  async discard(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
    rmSync(this.#folder, { recursive: true });
  }
}
