// Smoothness in an expert race of eight on a phone's screen, with the CPU slowed four times.
// It fails if a target is missed. The slowing multiplies any wait for a core, so run it on a
// quiet machine.

import { type Browser, expect } from "@playwright/test";
import { test } from "./fixtures";
import { type Player, solution } from "./player";
import { type Recording, recordPage, recordWorker } from "./recorder";

const SLOWDOWN = Number(process.env.DECANT_SLOWDOWN ?? 4);
const DENSITY = Number(process.env.DECANT_DENSITY ?? 1);
/** Headless Chromium's display runs at 60 Hz. */
const INTERVAL_MS = 1000 / 60;
/** Over a thousand frames, and short of the end of an expert puzzle. */
const POURS = 30;
/** A quick player's uneven pace, with a pause for thought. It repeats. */
const TAP_GAPS_MS = [200, 350, 150, 250, 650, 200, 300];
const PRESS_MS = 50;
const TRACED = ["toplevel", "devtools.timeline", "disabled-by-default-devtools.timeline"];

/** Frames start on the display's beat, so one that misses it is a whole interval late. */
function shareOnTime({ frames }: Recording): number {
  const gaps = frames.slice(1).map((time, index) => time - (frames[index] ?? time));
  return gaps.filter((gap) => gap < INTERVAL_MS * 1.5).length / gaps.length;
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** Plays an expert race of eight, and gives what each thread recorded. */
async function race(player: Player, browser: Browser, countsFrames: boolean) {
  const { page } = player;
  // With no mouse, as on a phone: the browser would look under it after every layout.
  await page.goto("./");
  await player.button("Create a room").press("Enter");
  await page.getByLabel("Racers").selectOption("8");
  await player.addBots(7, "Expert");
  await page.getByRole("radio", { name: "Expert" }).press("Space");
  await player.button("Start now").press("Enter");
  await player.racing();
  const pours = solution(player.puzzle()).slice(0, POURS);
  const boxes = await Promise.all((await player.tubes.all()).map((tube) => tube.boundingBox()));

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
  const [worker] = page.workers();
  if (!worker) throw new Error("The page has no worker to draw its board");
  const pageRecorder = await page.evaluateHandle(recordPage, countsFrames);
  const boardRecorder = await worker.evaluateHandle(recordWorker, SLOWDOWN);
  for (const [index, tube] of pours.flat().entries()) {
    const { x = 0, y = 0 } = boxes[tube] ?? {};
    // Not Playwright's own tap, which DevTools stamps with the time and then holds back until
    // another frame has been shown.
    const tap = { x: x + 20, y: y + 40, duration: PRESS_MS, gestureSourceType: "touch" } as const;
    await Promise.all([
      devtools.send("Input.synthesizeTapGesture", tap),
      new Promise((resolve) => setTimeout(resolve, TAP_GAPS_MS[index % TAP_GAPS_MS.length])),
    ]);
  }
  const busy = (await busyMs()) - before;
  const [inPage, onBoard] = [await pageRecorder.jsonValue(), await boardRecorder.jsonValue()];
  if (trace) await browser.stopTracing();

  // Or the figures would be those of an easier race, or of boards at rest.
  expect(player.heard.findLast((m) => m.type === "room")?.settings.difficulty).toBe("expert");
  await player.seesMoves(pours.length);
  expect(onBoard.taps).toHaveLength(2 * pours.length);
  const news = player.heard
    .slice(heardBefore)
    .flatMap((m) => (m.type === "boards" ? m.boards : []));
  expect(new Set(news.map(({ seat }) => seat)).size, "rivals who poured").toBe(7);
  return { board: onBoard, page: { ...inPage, busyMs: busy } };
}

// A bot that finishes must not end the race.
test.use({ grace: "100s", deviceScaleFactor: DENSITY });

test(`slowed ${SLOWDOWN} times, 95% of frames are on time`, async ({ player, browser }) => {
  for (const [thread, recording] of Object.entries(await race(player, browser, true))) {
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
test(`slowed ${SLOWDOWN} times, 95% of taps are drawn within two frames`, async ({
  player,
  browser,
}) => {
  const { board, page } = await race(player, browser, false);
  const taps = board.taps.map((drawn, index) => (drawn - (page.taps[index] ?? NaN)) / INTERVAL_MS);
  const [median, most, all] = [0.5, 0.95, 1].map((share) => percentile(taps, share).toFixed(2));
  console.log(
    `Of ${taps.length} taps, half were drawn within ${median} frames, 95% within ${most},` +
      ` and all within ${all}.`,
  );
  expect(percentile(taps, 0.95)).toBeLessThanOrEqual(2);
});
