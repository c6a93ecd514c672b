// The example in a page of the manual, run as it is written.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const WEB = join(import.meta.dirname, "..");

export function runExample(page: string, env: NodeJS.ProcessEnv): ChildProcessWithoutNullStreams {
  const text = readFileSync(join(WEB, "../../docs", page), "utf8");
  const [, source] = /^```js\n(.*?)^```/ms.exec(text) ?? [];
  if (!source) throw new Error(`${page} has no example`);
  // From here it finds the packages that the page says to install.
  return spawn(process.execPath, ["--input-type=module", "--eval", source], { cwd: WEB, env });
}
