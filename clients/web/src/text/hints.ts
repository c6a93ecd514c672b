// A hint for tubes in words. People count tubes from 1.

import type { Hint } from "../games/kit";
import { colorName } from "../tubes/describe";
import { t } from "./translate";

export function describeHint({ pour, point, color, take_back: moves, reason }: Hint): string {
  if (!pour) return t("hint-take-back", { moves });
  if (!point) return reason;
  const [from, to, poured] = [pour[0] + 1, pour[1] + 1, colorName(color ?? null)];
  const freed = point.type === "frees" ? point : null;
  const why = t("hint-pour-point", {
    point: freed?.joins ? "joins" : point.type,
    color: poured,
    from,
    below: colorName(freed?.below ?? null),
  });
  return t("hint-pour", { color: poured, from, to, why });
}
