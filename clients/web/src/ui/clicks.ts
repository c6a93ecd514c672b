// The second half of a double click.

/** It is dropped if the first half has put another control under the pointer. */
export function ignoreStrayClicks(): void {
  let last: Element | null = null;
  function check(event: MouseEvent): void {
    const control =
      event.target instanceof Element ? event.target.closest("button, a, label") : null;
    if (event.detail > 1 && control !== last) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = control;
    }
  }
  addEventListener("click", check, { capture: true });
}
