// What can be painted on a grid.

import { describeTile } from "../../../blocks/describe";
import { TilePicture } from "../../../blocks/pictures";
import { t } from "../../../text/translate";
import { Icon } from "../../../ui/Icon";
import { COLORS } from "../fields";
import { type Brush, ERASER_KEYS, keysOfColor } from "../Palette";
import { EMPTY, symbolOf } from "./edits";

/** A star, a wall, a cracked wall and a locked cell, on the keyboard's next row. */
const SPECIAL_KEYS = { "*": "a", W: "s", w: "d", "#": "f" };

function brushOf(value: string, keys: string[]): Brush<string> {
  return { value, name: describeTile(value), picture: <TilePicture symbol={value} />, keys };
}

export function colorBrushes(): Brush<number>[] {
  return COLORS.map((color) => ({ ...brushOf(symbolOf(color), []), value: color }));
}

export function gridBrushes(): Brush<string>[] {
  return [
    ...COLORS.map((color) => brushOf(symbolOf(color), keysOfColor(color))),
    ...Object.entries(SPECIAL_KEYS).map(([symbol, key]) => brushOf(symbol, [key])),
    { value: EMPTY, name: t("editor-eraser"), picture: <Icon name="eraser" />, keys: ERASER_KEYS },
  ];
}
