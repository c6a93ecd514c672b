// Smoothness in an expert race of eight of each game, on a phone's screen, with the CPU slowed four
// times. It fails if a target is missed. The slowing multiplies any wait for a core, so run it on a
// quiet machine.

import { type Browser, type CDPSession, expect } from "@playwright/test";
import { test } from "./fixtures";
import { GridPlayer } from "./grid";
import { type Player, solution } from "./player";
import { type Recording, recordPage, recordWorker } from "./recorder";

const SLOWDOWN = Number(process.env.DECANT_SLOWDOWN ?? 4);
const DENSITY = Number(process.env.DECANT_DENSITY ?? 1);
/** Headless Chromium's display runs at 60 Hz. */
const INTERVAL_MS = 1000 / 60;
/** Over a thousand frames, and short of the end of an expert puzzle of tubes. */
const MOVES = 30;
/** A quick player's uneven pace, with a pause for thought. It repeats. */
const TAP_GAPS_MS = [200, 350, 150, 250, 650, 200, 300];
const PRESS_MS = 50;
/** In pixels a second. A drag then takes about a third of one. */
const DRAG_SPEED = 800;
/** DevTools goes this much further than it is asked to, as a scroll would need. */
const DRAG_SLOP_PX = 15;
const TRACED = ["toplevel", "devtools.timeline", "disabled-by-default-devtools.timeline"];

/** Frames start on the display's beat, so one that misses it is a whole interval late. */
function shareOnTime({ frames }: Recording): number {
  const gaps = frames.slice(1).map((time, index) => time - (frames[index] ?? time));
  return gaps.filter((gap) => gap < INTERVAL_MS * 1.5).length / gaps.length;
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** Makes the moves, and gives how many are left on the player's line. */
type Play = (devtools: CDPSession) => Promise<number>;

function pause(index: number): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve, TAP_GAPS_MS[index % TAP_GAPS_MS.length]));
}

async function planPours(player: Player): Promise<Play> {
  await player.racing();
  const pours = solution(player.puzzle()).slice(0, MOVES);
  const boxes = await Promise.all((await player.tubes.all()).map((tube) => tube.boundingBox()));
  return async (devtools) => {
    for (const [index, tube] of pours.flat().entries()) {
      const { x = 0, y = 0 } = boxes[tube] ?? {};
      // Not Playwright's own tap, which DevTools stamps with the time and then holds back until
      // another frame has been shown.
      const tap = { x: x + 20, y: y + 40, duration: PRESS_MS, gestureSourceType: "touch" } as const;
      await Promise.all([devtools.send("Input.synthesizeTapGesture", tap), pause(index)]);
    }
    return pours.length;
  };
}

/** A puzzle of Blocks is short, so all but its last move are played again and again. */
async function planDrags(player: Player): Promise<Play> {
  const board = new GridPlayer(player);
  const puzzle = await board.puzzle();
  const places = solution(puzzle).slice(0, -1);
  const paths = await Promise.all(places.map((place) => board.pathOf(puzzle, place)));
  const drags = Array.from({ length: MOVES }, () => paths)
    .flat()
    .slice(0, MOVES);
  return async (devtools) => {
    for (const [index, [from, to]] of drags.entries()) {
      if (index > 0 && index % paths.length === 0) await player.page.keyboard.press("x");
      const [across, down] = [to.x - from.x, to.y - from.y];
      const share = Math.max(0.1, 1 - DRAG_SLOP_PX / Math.hypot(across, down));
      await devtools.send("Input.synthesizeScrollGesture", {
        ...from,
        xDistance: across * share,
        yDistance: down * share,
        speed: DRAG_SPEED,
        gestureSourceType: "touch",
      });
      await pause(index);
    }
    return ((MOVES - 1) % paths.length) + 1;
  };
}

const GAMES = { Tubes: planPours, Blocks: planDrags };

/** Plays an expert race of eight, and gives what each thread recorded. */
async function race(
  game: keyof typeof GAMES,
  player: Player,
  browser: Browser,
  countsFrames: boolean,
) {
  const { page } = player;
  // With no mouse, as on a phone: the browser would look under it after every layout.
  await page.goto("./");
  await page.getByRole("radio", { name: game }).press("Space");
  await player.button("Create a room").press("Enter");
  await page.getByLabel("Racers").selectOption("8");
  await player.addBots(7, "Expert");
  await page.getByRole("radio", { name: "Expert" }).press("Space");
  await player.button("Start now").press("Enter");
  const play = await GAMES[game](player);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const trace = process.env.DECANT_TRACE;
  if (trace) await browser.startTracing(page, { path: trace, categories: TRACED });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const [before, heardBefore] = [await busyMs(), player.heard.length];
  // Each game has its own, and that of Blocks starts later.
  const worker = page.workers().at(-1);
  if (!worker) throw new Error("The page has no worker to draw its board");
  const pageRecorder = await page.evaluateHandle(recordPage, {
    countsFrames,
    drags: game === "Blocks",
  });
  const boardRecorder = await worker.evaluateHandle(recordWorker, SLOWDOWN);
  const moves = await play(devtools);
  const busy = (await busyMs()) - before;
  const [inPage, onBoard] = [await pageRecorder.jsonValue(), await boardRecorder.jsonValue()];
  if (trace) await browser.stopTracing();

  // Or the figures would be those of an easier race, or of boards at rest.
  expect(player.heard.findLast((m) => m.type === "room")?.settings.difficulty).toBe("expert");
  await player.seesMoves(moves);
  expect(onBoard.taps).toHaveLength(inPage.taps.length);
  expect(inPage.taps.length).toBeGreaterThanOrEqual(2 * moves);
  const news = player.heard
    .slice(heardBefore)
    .flatMap((m) => (m.type === "boards" ? m.boards : []));
  expect(new Set(news.map(({ seat }) => seat)).size, "rivals who moved").toBe(7);
  return { board: onBoard, page: { ...inPage, busyMs: busy } };
}

// A bot that finishes must not end the race.
test.use({ grace: "100s", deviceScaleFactor: DENSITY });

for (const game of ["Tubes", "Blocks"] as const) {
  test(`${game}: slowed ${SLOWDOWN} times, 95% of frames are on time`, async ({
    player,
    browser,
  }) => {
    for (const [thread, recording] of Object.entries(await race(game, player, browser, true))) {
      const [share, { length }] = [shareOnTime(recording), recording.frames];
      console.log(
        `The ${thread}: ${(share * 100).toFixed(1)}% of ${length} frames on time,` +
          ` at ${(recording.busyMs / length).toFixed(1)} ms a frame.`,
      );
      expect.soft(share, `the ${thread}'s frames on time`).toBeGreaterThanOrEqual(0.95);
    }
  });

  // In a race of its own: counting the page's frames makes it render on every beat, as it otherwise
  // doesn't, and taps would queue behind that.
  test(`${game}: slowed ${SLOWDOWN} times, 95% of taps are drawn within two frames`, async ({
    player,
    browser,
  }) => {
    const { board, page } = await race(game, player, browser, false);
    const taps = board.taps.map(
      (drawn, index) => (drawn - (page.taps[index] ?? NaN)) / INTERVAL_MS,
    );
    const [median, most, all] = [0.5, 0.95, 1].map((share) => percentile(taps, share).toFixed(2));
    console.log(
      `Of ${taps.length} taps, half were drawn within ${median} frames, 95% within ${most},` +
        ` and all within ${all}.`,
    );
    expect(percentile(taps, 0.95)).toBeLessThanOrEqual(2);
  });
}
