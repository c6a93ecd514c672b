// A real nginx on the committed example, with only its ports and its certificate changed.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "./port";

const EXAMPLE = resolve(import.meta.dirname, "../../../config/nginx.conf");

const CERTIFY =
  "req -x509 -newkey rsa:2048 -nodes -subj /CN=decant.test -keyout privkey.pem -out fullchain.pem";

// What a system's own nginx.conf would add, but with every file in one folder.
const SURROUNDINGS = `
  daemon off;
  master_process off;
  pid nginx.pid;
  events {}
  http {
    access_log off;
    ${["client_body", "fastcgi", "proxy", "scgi", "uwsgi"].map((use) => `${use}_temp_path .;`).join("")}
    include site.conf;
  }`;

export class Nginx {
  origin = "";
  readonly #folder = mkdtempSync(join(tmpdir(), "decant-nginx-"));
  #process: ChildProcess | undefined;

  async start(upstream: string): Promise<void> {
    const cwd = this.#folder;
    const port = await freePort();
    const site = readFileSync(EXAMPLE, "utf8")
      .replaceAll(/listen \[::\].*/g, "")
      .replace("listen 80", `listen unix:${join(cwd, "http.sock")}`)
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replace("http://127.0.0.1:8080/", upstream)
      .replaceAll("/etc/letsencrypt/live/example.org", cwd)
      .replaceAll("example.org", "decant.test");
    writeFileSync(join(cwd, "site.conf"), site);
    writeFileSync(join(cwd, "nginx.conf"), SURROUNDINGS);
    execFileSync("openssl", CERTIFY.split(" "), { cwd, stdio: "pipe" });

    const options = ["-p", cwd, "-c", "nginx.conf", "-e", "stderr"];
    this.#process = spawn("nginx", options, { stdio: "inherit" });
    await once(this.#process, "spawn");
    // It writes this once it listens.
    await expect.poll(() => existsSync(join(cwd, "nginx.pid"))).toBe(true);
    this.origin = `https://decant.test:${port}`;
  }

  async discard(): Promise<void> {
    if (this.#process?.kill()) await once(this.#process, "exit");
    rmSync(this.#folder, { recursive: true });
  }
}
