// A player's board of Blocks: what they can see of it, and do to it.

import { type CDPSession, expect, type Locator } from "@playwright/test";
import { colorOf, type Place, sizeOf } from "decant-client/blocks";
import type { BlocksPuzzle } from "decant-client/protocol/server";
import { CLEARANCE_PX } from "../src/blocks/board/aim";
import { PALETTE } from "../src/tubes/board/palette";
import { type Player, solution } from "./player";

export interface Point {
  x: number;
  y: number;
}

export class GridPlayer {
  readonly #player: Player;
  readonly grid: Locator;
  #devtools: CDPSession | undefined;

  constructor(player: Player) {
    this.#player = player;
    this.grid = player.page.getByRole("grid", { name: "Your grid" });
  }

  /** Rows and columns count from 0, as in a move. */
  cell(row: number, col: number): Locator {
    return this.grid.getByRole("row").nth(row).getByRole("gridcell").nth(col);
  }

  piece(index: number): Locator {
    return this.#player.page.getByRole("button", { name: `Piece ${index + 1}:` });
  }

  /** The puzzle of the present race, once it is on show. */
  async puzzle(): Promise<BlocksPuzzle> {
    await expect(this.grid).toBeVisible();
    const puzzle = this.#player.heard.findLast((message) => message.type === "room")?.puzzle;
    if (puzzle?.game !== "blocks") throw new Error("No Blocks puzzle has been dealt");
    return puzzle;
  }

  /** Where a finger starts and ends, to drag a piece to a place. */
  async pathOf({ pieces, grid }: BlocksPuzzle, [piece, row, col]: Place): Promise<[Point, Point]> {
    const [from, box] = [await boxOf(this.piece(piece)), await boxOf(this.grid)];
    const [rows, cols] = sizeOf(pieces[piece]?.shape ?? []);
    const cell = box.height / grid.length;
    return [
      { x: from.x + from.width / 2, y: from.y + from.height / 2 },
      { x: box.x + (col + cols / 2) * cell, y: box.y + (row + rows) * cell + CLEARANCE_PX },
    ];
  }

  /** Drags a piece by touch. `holding` runs before the finger lifts. */
  async drag(puzzle: BlocksPuzzle, place: Place, holding?: () => Promise<void>): Promise<void> {
    const { page } = this.#player;
    const [from, to] = await this.pathOf(puzzle, place);
    const devtools = (this.#devtools ??= await page.context().newCDPSession(page));
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    // By way of the grid, since the end may be within a tap's reach of the start.
    await touch("touchMove", { x: from.x, y: from.y - 2 * CLEARANCE_PX });
    await touch("touchMove", to);
    await holding?.();
    await touch("touchEnd");
  }

  /** Solves the race from its start. */
  async win(): Promise<void> {
    const puzzle = await this.puzzle();
    for (const place of solution(puzzle)) await this.drag(puzzle, place);
  }

  /** Whether the screen shows a block of some colour in a cell, as drawn when it is at rest. */
  async shows(row: number, col: number, block: string): Promise<boolean> {
    const png = [...(await this.cell(row, col).screenshot())];
    const pixel = await this.#player.page.evaluate(async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      // Between its mark and its edge.
      pen?.drawImage(image, -Math.round(image.width / 5), -Math.round(image.height / 2));
      const [red = 0, green = 0, blue = 0] = pen?.getImageData(0, 0, 1, 1).data ?? [];
      return (red << 16) | (green << 8) | blue;
    }, png);
    return pixel === parseInt(PALETTE[colorOf(block) ?? -1]?.fill.slice(1) ?? "", 16);
  }
}

async function boxOf(element: Locator): Promise<Point & { width: number; height: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error("It is not on show");
  return box;
}
