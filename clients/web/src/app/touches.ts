// Tells the room of the player's taps and drags, so that others' moves are shown between them.

import { roomSession } from "./client";

export function followTouches(): void {
  let dragging = false;
  const tapped = (): void => {
    dragging = false;
    roomSession.tapped();
  };
  addEventListener("pointerdown", tapped);
  addEventListener("pointermove", ({ buttons }) => {
    if (dragging || buttons === 0) return;
    dragging = true;
    roomSession.dragged();
  });
  addEventListener("pointerup", () => {
    if (dragging) tapped();
  });
}
