// What the benchmark runs inside the page, and inside the worker that draws its board. The two
// threads' clocks start at different times, so each adds its own start.

export interface Recording {
  /** When each of the thread's frames began. */
  frames: number[];
  /** In the page, when each finger landed, or left a piece. In the worker, when that tap had been drawn. */
  taps: number[];
}

export function recordPage(options: { countsFrames: boolean; drags: boolean }): Recording {
  const { countsFrames, drags } = options;
  const recording: Recording = { frames: [], taps: [] };
  for (const type of drags ? ["pointerdown", "pointerup"] : ["pointerdown"]) {
    addEventListener(type, ({ timeStamp }) => {
      recording.taps.push(performance.timeOrigin + timeStamp);
    });
  }
  if (!countsFrames) return recording;
  requestAnimationFrame(function count(now) {
    recording.frames.push(now);
    requestAnimationFrame(count);
  });
  return recording;
}

/** DevTools slows only a page's own thread, so this slows the worker in the same way, by spinning. */
export function recordWorker(slowdown: number): Recording & { busyMs: number } {
  const recording = { frames: [] as number[], taps: [] as number[], busyMs: 0 };
  const repay = (since: number): void => {
    const until = since + (performance.now() - since) * slowdown;
    while (performance.now() < until);
    recording.busyMs += until - since;
  };

  // Every tap of a solution lifts a tube or a piece, or puts one down.
  let [lifted, undrawn, heardAt]: [unknown, number, number] = [null, 0, 0];
  addEventListener("message", () => (heardAt = performance.now()), { capture: true });
  addEventListener("message", ({ data }: MessageEvent<[number, { selected?: unknown }]>) => {
    const { selected = lifted } = data[1];
    if (selected !== lifted) undrawn += 1;
    lifted = selected;
    repay(heardAt);
  });

  // It asks for its frame before the board does, so it runs first in each.
  requestAnimationFrame(function count(now) {
    const [began, drawing] = [performance.now(), undrawn];
    undrawn = 0;
    recording.frames.push(now);
    requestAnimationFrame(count);
    const finish = (): void => {
      repay(began);
      const drawn = performance.timeOrigin + performance.now();
      recording.taps.push(...Array<number>(drawing).fill(drawn));
    };
    // The first task after the frame has been drawn, rasterised and handed over.
    void scheduler.postTask(finish, { priority: "user-blocking" });
  });
  return recording;
}
