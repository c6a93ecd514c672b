// A button that saves a file from the API. A plain link couldn't carry the player's token.

import { ApiError, asApiError } from "decant-client";
import type { ErrorMessage } from "decant-client/protocol/server";
import { API_URL } from "../app/client";
import { notify } from "../app/notices";
import { presentToken } from "../device/players";
import { useTask } from "../app/resource";
import { describeError } from "../text/refusals";
import { Icon } from "./Icon";

/** Some browsers read the file only once its place has been chosen. */
const KEPT_MS = 600_000;

export function Download({ label, path, file }: { label: string; path: string; file: string }) {
  const task = useTask();
  const tell = (error: unknown): void => notify(describeError(asApiError(error)));
  return (
    <button
      className="button"
      aria-disabled={task.busy}
      onClick={() => task.run(() => save(path, file).catch(tell))}
    >
      <Icon name="down" /> {label}
    </button>
  );
}

/** It has no time limit, since a large event's record is slow to come. */
async function save(path: string, file: string): Promise<void> {
  const headers = { authorization: `Bearer ${presentToken() ?? ""}` };
  const response = await fetch(`${API_URL}/${path}`, { headers });
  if (!response.ok) throw new ApiError((await response.json()) as ErrorMessage);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
