// A person at a browser: what they can see and do.

import { expect, type Locator, type Page } from "@playwright/test";
import type {
  BlocksPuzzle,
  Board,
  Color,
  Move,
  Place,
  Pour,
  Puzzle,
  ServerMessage,
  TubesPuzzle,
} from "decant-client/protocol/server";
import { PALETTE } from "../src/tubes/board/palette";
import { seatIdler, solve } from "./server";

/** Its shortest solution has more than ten pours. */
export const PUZZLE: TubesPuzzle = {
  capacity: 4,
  tubes: [[0, 1, 2, 3], [1, 0, 3, 2], [2, 3, 0, 1], [3, 2, 1, 0], [], []],
};

/** Three pours solve it. */
export const TINY: TubesPuzzle = { capacity: 2, tubes: [[0, 1], [1, 0], []] };

export class Player {
  readonly page: Page;
  readonly tubes: Locator;
  readonly heard: ServerMessage[] = [];

  constructor(page: Page) {
    this.page = page;
    this.tubes = page.getByRole("button", { name: /^Tube \d/ });
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => {
        this.heard.push(JSON.parse(String(payload)) as ServerMessage);
      });
    });
  }

  get standings(): Locator {
    return this.page.getByRole("list", { name: "Standings" }).getByRole("listitem");
  }

  /** Presses a button of the dialog that is on top. */
  async answer(name: string): Promise<void> {
    await this.page.getByRole("dialog").last().getByRole("button", { name, exact: true }).click();
  }

  async paste(text: string): Promise<void> {
    const field = this.page.getByLabel("A tube a line");
    await expect(this.heading("The race")).toBeVisible();
    if (!(await field.isVisible())) await this.page.getByText("Bring your own puzzle").click();
    await field.fill(text);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name: string | RegExp): Locator {
    return this.page.getByRole("link", { name, exact: name === "Back" });
  }

  heading(name: string | RegExp): Locator {
    return this.page.getByRole("heading", { name });
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).first()).toBeVisible();
  }

  async seesMoves(moves: number): Promise<void> {
    await this.sees(new RegExp(`^${moves} Moves`));
  }

  /** Waits until the server has acknowledged a command. */
  async stored(seq: number): Promise<void> {
    const acks = () => this.heard.flatMap((message) => (message.type === "ack" ? message.seq : []));
    await expect.poll(acks).toContain(seq);
  }

  /** Makes a private room, and gives its invitation link. */
  async host(puzzle?: Puzzle, { address = "./", watching = false } = {}): Promise<string> {
    await this.page.goto(address);
    await this.button(watching ? "Host and watch" : "Create a room").click();
    if (puzzle) {
      await this.paste(JSON.stringify(puzzle));
      await this.button("Use this puzzle").click();
      await this.sees("Your puzzle is solvable");
    }
    return this.page.getByLabel("Invitation link").inputValue();
  }

  /** Presses a button that saves a file, and gives the file's path. */
  async download(name: string): Promise<string> {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).click(),
    ]);
    return file.path();
  }

  async addBots(count: number, skill = "Beginner"): Promise<void> {
    await this.page.getByLabel("Bot's skill").selectOption(skill);
    await this.button("Add a bot").focus();
    for (let bot = 0; bot < count; bot += 1) await this.page.keyboard.press("Enter");
    await expect(this.heading(`Racers ${count + 1} of`)).toBeVisible();
  }

  async start(): Promise<void> {
    await this.button("Start now").click();
    await this.racing();
  }

  /** Starts a race against someone who will stand still. */
  async race(puzzle: Puzzle, rival?: string): Promise<void> {
    seatIdler(await this.host(puzzle), rival);
    await this.start();
  }

  async racing(): Promise<void> {
    await expect(this.tubes.first()).toBeVisible();
  }

  /** The board, as a screen reader is told it. */
  async board(capacity: number): Promise<Board> {
    const labels = await this.tubes.evaluateAll((tubes) => tubes.map((t) => t.ariaLabel ?? ""));
    return labels.map((label) => {
      const contents = label
        .replace(/^Tube \d+: |;.*/g, "")
        .replace(/^\w+(?=, co)/, `${capacity} $&`);
      return [...contents.matchAll(/(\d+) (\w+)/g)].reverse().flatMap(([, units, name]) => {
        const color = PALETTE.findIndex((paint) => paint.name === name);
        return Array<number | null>(Number(units)).fill(color < 0 ? null : color);
      });
    });
  }

  /** The colours that the screen shows in a tube. */
  async colorsIn(tube: number): Promise<Color[]> {
    const png = [...(await this.tubes.nth(tube).screenshot())];
    const fills = await this.page.evaluate(async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const pen = new OffscreenCanvas(1, image.height).getContext("2d");
      pen?.drawImage(image, -Math.round(image.width / 2), 0);
      return Array.from({ length: image.height }, (_, y) => {
        const [red = 0, green = 0, blue = 0] = pen?.getImageData(0, y, 1, 1).data ?? [];
        return (red << 16) | (green << 8) | blue;
      });
    }, png);
    return PALETTE.flatMap(({ fill }, color) =>
      fills.includes(parseInt(fill.slice(1), 16)) ? color : [],
    );
  }

  /** Which thread draws the player's board. */
  painter(): Promise<"page" | "worker"> {
    return this.page.locator(".play canvas").evaluate((canvas: HTMLCanvasElement) => {
      try {
        canvas.getContext("2d");
        return "page";
      } catch {
        return "worker";
      }
    });
  }

  /** Keeps the worker from loading. The page then draws its boards itself, by its own clock. */
  async withoutWorker(): Promise<void> {
    await this.page.context().route(/\/worker-/, (route) => route.abort());
  }

  /** Taps out some pours. Measuring once is far quicker than finding each tube anew. */
  async pour(...pours: Pour[]): Promise<void> {
    const middles = await this.tubes.evaluateAll((tubes) =>
      tubes.map((tube) => {
        const { x, y, width, height } = tube.getBoundingClientRect();
        return [x + width / 2, y + height / 2] as const;
      }),
    );
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    for (const tube of pours.flat()) {
      const [x, y] = middles[tube] ?? [NaN, NaN];
      await (touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** The puzzle of the present race. */
  puzzle(): TubesPuzzle {
    const puzzle = this.heard.findLast((message) => message.type === "room")?.puzzle;
    if (!puzzle || puzzle.game === "blocks") throw new Error("No tubes have been dealt");
    return puzzle;
  }

  /** Solves the race from its start. */
  async win(): Promise<void> {
    await this.racing();
    const puzzle = this.puzzle();
    await (puzzle.rules?.hidden ? this.#explore(puzzle) : this.pour(...solution(puzzle)));
  }

  /** Guesses the hidden colours, plays on that guess until a unit shows, and guesses again. */
  async #explore({ capacity, tubes: dealt }: TubesPuzzle): Promise<void> {
    const colors = dealt.flat().length / capacity;
    for (let round = 0; ; round += 1) {
      await expect(this.tubes.and(this.page.getByLabel(/top, \d+ hidden/))).toHaveCount(0);
      const board = await this.board(capacity);
      const plan = solve({ capacity, tubes: guess(board, capacity, colors, round) });
      if (!plan) {
        await this.button("Restart").click();
      } else if (!board.flat().includes(null)) {
        return this.pour(...plan);
      } else {
        const hiding = board.findIndex((tube) => tube.includes(null));
        const upTo = plan.findIndex(([from]) => board[from]?.includes(null)) + 1;
        const probe: Pour = [hiding, board.findIndex((tube) => tube.length === 0)];
        await this.pour(...(plan.length > 0 ? plan.slice(0, upTo || undefined) : [probe]));
      }
    }
  }
}

export function solution(puzzle: TubesPuzzle): Pour[];
export function solution(puzzle: BlocksPuzzle): Place[];
export function solution(puzzle: Puzzle): Move[];
export function solution(puzzle: Puzzle): Move[] {
  const moves = solve(puzzle);
  if (!moves) throw new Error("The puzzle has no solution");
  return moves;
}

/** Fills in the hidden units, differently for each `round`. */
function guess(board: Board, capacity: number, colors: number, round: number): Board {
  const seen = board.flat().filter((unit) => unit !== null);
  const palette = [...new Set([...seen, ...PALETTE.keys()])].slice(0, colors);
  const missing = palette.flatMap((color) =>
    Array<number>(capacity - seen.filter((unit) => unit === color).length).fill(color),
  );
  const take = (): number | null => missing.splice(round % missing.length, 1)[0] ?? null;
  return board.map((tube) => tube.map((unit) => unit ?? take()));
}
