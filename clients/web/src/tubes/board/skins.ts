// The tube cosmetics. None hides a unit or its mark, and each suits both themes.

import type { Pen } from "../../games/drawing/surface";

export interface Skin {
  glass: string;
  rim: string;
  /** How thick its wall is, beside plain glass's. */
  wall: number;
  /** The colour of a glow around it. */
  halo?: string;
  /** Whether its foot is cut to a point. */
  faceted?: boolean;
  /** The colour of hoops around its wall. */
  hoops?: string;
}

const GLASS: Skin = { glass: "rgb(130 145 205 / 13%)", rim: "#7f8bbd", wall: 1 };

const SKINS: Partial<Record<string, Skin>> = {
  neon: { glass: "rgb(240 50 200 / 7%)", rim: "#f23cd0", wall: 1, halo: "rgb(242 60 208 / 11%)" },
  barrel: { glass: "rgb(150 95 40 / 22%)", rim: "#9a6430", wall: 2.3, hoops: "#6f7890" },
  crystal: { glass: "rgb(90 200 255 / 18%)", rim: "#45b2e8", wall: 1.2, faceted: true },
};

export function skinOf(id: string): Skin {
  return SKINS[id] ?? GLASS;
}

/** A few boards' worth. A window being resized would otherwise add shapes without end. */
const SHAPES_KEPT = 32;

const shapes: { skin: Skin; width: number; height: number; path: Path2D }[] = [];

/** A tube's shape, open at the top, with the middle of its mouth at the origin. */
export function outline(skin: Skin, width: number, height: number): Path2D {
  const known = shapes.find((s) => s.skin === skin && s.width === width && s.height === height);
  if (known) return known.path;
  const path = trace(skin, width, height);
  if (shapes.unshift({ skin, width, height, path }) > SHAPES_KEPT) shapes.pop();
  return path;
}

function trace({ faceted, hoops }: Skin, width: number, height: number): Path2D {
  const [half, path] = [width / 2, new Path2D()];
  const radius = Math.min(hoops ? half * 0.35 : half, height);
  path.moveTo(-half, 0);
  if (faceted) {
    path.lineTo(-half, height - radius * 0.7);
    path.lineTo(-half * 0.3, height);
    path.lineTo(half * 0.3, height);
    path.lineTo(half, height - radius * 0.7);
  } else {
    path.arcTo(-half, height, 0, height, radius);
    path.arcTo(half, height, half, 0, radius);
  }
  path.lineTo(half, 0);
  return path;
}

/** What a skin adds over its wall: hoops, or the edges of facets. */
export function paintTrim(pen: Pen, { faceted, hoops }: Skin, width: number, height: number): void {
  if (hoops) {
    pen.fillStyle = hoops;
    for (const y of [0.16, 0.5, 0.84]) {
      for (const x of [-0.64, 0.44]) pen.fillRect(x * width, y * height, width * 0.2, width * 0.14);
    }
  }
  if (faceted) {
    pen.beginPath();
    for (const side of [-width, width]) {
      pen.moveTo(side * 0.5, 0);
      pen.lineTo(side * 0.27, width * 0.3);
      pen.lineTo(side * 0.27, height - width * 0.4);
      pen.lineTo(side * 0.15, height);
    }
    pen.strokeStyle = "rgb(225 245 255 / 55%)";
    pen.lineWidth = width * 0.025;
    pen.stroke();
  }
}
