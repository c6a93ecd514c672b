// How a score was made up.

import type { Score } from "decant-client/protocol/server";
import { formatCount } from "../../text/format";
import { t } from "../../text/translate";

export function Breakdown({ score }: { score: Score }) {
  const { base, efficiency, combo, speed, no_undo, no_restart, total } = score;
  const parts: [name: string, value: string | false][] = [
    [t("score-solved"), formatCount(base)],
    [t("score-under-par"), efficiency > 0 && `+${efficiency}`],
    [t("score-over-par"), efficiency < 0 && `−${-efficiency}`],
    [t("score-combo"), combo > 0 && `+${combo}`],
    [t("score-speed"), speed > 0 && `+${speed}`],
    [t("score-no-undo"), no_undo && `×${formatCount(1.5, 1)}`],
    [t("score-no-restart"), no_restart && `×${formatCount(1.2, 1)}`],
    [t("score"), formatCount(total)],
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
