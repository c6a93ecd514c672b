// Says things to a screen reader that others see happen.

import { Store } from "decant-client";
import { t } from "../text/translate";
import { useField } from "./useField";

/** A few are kept, so that one which follows hard on another doesn't erase it unread. */
const KEPT = 3;

/** Laying out the words waits until the frames that answer a tap are drawn. */
const DELAY_MS = 100;

const log = new Store({ lines: [] as { id: number; text: string }[] });

export function announce(text: string): void {
  setTimeout(() => {
    const { lines } = log.state;
    log.set({ lines: [...lines, { id: (lines.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT) });
  }, DELAY_MS);
}

export function Announcer() {
  return (
    <div className="unseen" role="log" aria-label={t("commentary")}>
      {useField(log, "lines").map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
