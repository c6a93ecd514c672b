// Smoothness in an expert race of eight on a phone's screen, with the CPU slowed four times.
// It prints its figures and fails on none of them: they depend on the machine.

import { test } from "./fixtures";
import { solution } from "./player";

const SLOWDOWN = Number(process.env.DECANT_SLOWDOWN ?? 4);
/** Headless Chromium's display runs at 60 Hz. */
const INTERVAL_MS = 1000 / 60;
/** Twenty pours: several hundred frames, and far from the end of an expert puzzle. */
const POURS = 20;
/** About as fast as a quick player taps. */
const TAP_EVERY_MS = 250;

interface Record {
  frames: number[];
  /** For each tap, the time from the finger landing to the end of the frame that shows it. */
  taps: number[];
}

// A bot that finishes must not end the race.
test.use({ grace: "100s" });

test("an expert race of eight", async ({ player }) => {
  const { page } = player;
  await player.host();
  await page.getByLabel("Racers").selectOption("8");
  await player.addBots(7, "Expert");
  await page.getByRole("radio", { name: "Expert" }).click();
  await player.start();
  const taps = solution(player.puzzle()).slice(0, POURS).flat();
  const boxes = await Promise.all((await player.tubes.all()).map((tube) => tube.boundingBox()));

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const before = await busyMs();
  const record = await page.evaluateHandle(() => {
    const record: Record = { frames: [], taps: [] };
    requestAnimationFrame(function count(now) {
      record.frames.push(now);
      requestAnimationFrame(count);
    });
    addEventListener("pointerdown", ({ timeStamp }) => {
      requestAnimationFrame(() =>
        setTimeout(() => record.taps.push(performance.now() - timeStamp)),
      );
    });
    return record;
  });
  for (const tube of taps) {
    const { x = 0, y = 0 } = boxes[tube] ?? {};
    await page.touchscreen.tap(x + 20, y + 40);
    await new Promise((resolve) => setTimeout(resolve, TAP_EVERY_MS));
  }

  const busy = (await busyMs()) - before;
  const { frames, taps: delays } = await record.jsonValue();
  const gaps = frames.slice(1).map((time, index) => time - (frames[index] ?? time));
  const at = (values: number[], share: number): number =>
    values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;
  // Frames start on the display's beat, so one that misses it is a whole interval late.
  const onTime = gaps.filter((gap) => gap < INTERVAL_MS * 1.5).length / gaps.length;
  const inFrames = (share: number): string => (at(delays, share) / INTERVAL_MS).toFixed(1);
  console.log(
    [
      `With the CPU slowed ${SLOWDOWN} times, at ${(busy / gaps.length).toFixed(1)} ms of main thread a frame:`,
      `${(onTime * 100).toFixed(1)}% of ${gaps.length} frames were on time (target: 95%).`,
      `${delays.length} taps were drawn within ${inFrames(0.5)} frames by the median,` +
        ` and 95% of them within ${inFrames(0.95)} (target: 2).`,
    ].join("\n"),
  );
  // Or the figures would be those of a board at rest.
  await player.seesMoves(POURS);
});
