// How a score was made up.

import type { Score } from "../../protocol/server";

export function Breakdown({ score }: { score: Score }) {
  const { base, efficiency, combo, speed, no_undo, no_restart, total } = score;
  const parts: [name: string, value: string | false][] = [
    ["Solved", String(base)],
    ["Under par", efficiency > 0 && `+${efficiency}`],
    ["Over par", efficiency < 0 && `−${-efficiency}`],
    ["Combo", combo > 0 && `+${combo}`],
    ["Speed", speed > 0 && `+${speed}`],
    ["No undo", no_undo && "×1.5"],
    ["No restart", no_restart && "×1.2"],
    ["Score", String(total)],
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
