// How a score was made up.

import type { Score } from "decant-client/protocol/server";
import { t } from "../../text/translate";

export function Breakdown({ score }: { score: Score }) {
  const { base, efficiency, combo, speed, no_undo, no_restart, total } = score;
  const parts: [name: string, value: string | false][] = [
    [t("solved"), String(base)],
    [t("score-under-par"), efficiency > 0 && `+${efficiency}`],
    [t("score-over-par"), efficiency < 0 && `−${-efficiency}`],
    [t("score-combo"), combo > 0 && `+${combo}`],
    [t("score-speed"), speed > 0 && `+${speed}`],
    [t("score-no-undo"), no_undo && "×1.5"],
    [t("score-no-restart"), no_restart && "×1.2"],
    [t("score"), String(total)],
  ];
  return (
    <dl className="breakdown">
      {parts.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
