// Which colours may be poured onto which, under a match rule.

import type { Color } from "decant-client/protocol/server";
import { type Game, matches } from "decant-client/tubes";
import { formatList } from "../../text/format";
import { t } from "../../text/translate";
import { colorName } from "../describe";
import { Swatch } from "./Swatch";

/** With more colours than this, the table would crowd a phone's board, and so starts folded. */
const MOST_SHOWN = 6;

export function Matches({ game: { puzzle, tubes } }: { game: Game }) {
  const colors = [...new Set(tubes.flat())].filter((unit) => unit !== null).sort((a, b) => a - b);
  return (
    <li>
      <details className="matches" open={tubes.flat().length <= MOST_SHOWN * puzzle.capacity}>
        <summary>{t("rule-matches")}</summary>
        {colors.map((item) => (
          <Row key={item} item={item} tops={colors.filter((top) => matches(puzzle, item, top))} />
        ))}
      </details>
    </li>
  );
}

function Row({ item, tops }: { item: Color; tops: Color[] }) {
  const color = colorName(item);
  const label =
    tops.length === 0
      ? t("rule-match-none", { color })
      : t("rule-match", { color, tops: formatList(tops.map(colorName), "disjunction") });
  return (
    <span role="img" aria-label={label} title={label} dir="ltr">
      <Swatch color={item} /> →
      {tops.map((top) => (
        <Swatch key={top} color={top} />
      ))}
      {tops.length === 0 && " ×"}
    </span>
  );
}
