// Finds text that doesn't fit: off the screen, out of its box, or on top of other text.

import type { Page } from "@playwright/test";

export function findOverflow(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const screen = new DOMRect(0, -1e6, document.documentElement.clientWidth, 2e6);
    const faults = new Set<string>();
    const lines: { text: string; rect: DOMRect; layer: Element | undefined }[] = [];

    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [text, parent] = [node.textContent?.trim() ?? "", node.parentElement];
      if (!text || !parent?.checkVisibility({ visibilityProperty: true })) continue;
      const around: [Element, CSSStyleDeclaration][] = [];
      for (let at: Element | null = parent; at; at = at.parentElement) {
        around.push([at, getComputedStyle(at)]);
      }
      // It is only for a screen reader, or is meant to be cut short or scrolled.
      const isExcused = ({ clipPath, textOverflow, overflowX }: CSSStyleDeclaration) =>
        clipPath !== "none" || textOverflow === "ellipsis" || overflowX === "auto";
      if (around.some(([at, style]) => at !== root && isExcused(style))) continue;

      const boxes = around.filter(
        ([at, { backgroundColor, borderTopWidth, overflowX }]) =>
          at !== document.body &&
          (backgroundColor !== "rgba(0, 0, 0, 0)" ||
            borderTopWidth !== "0px" ||
            overflowX === "hidden"),
      );
      const floats = around.find(
        ([at, { position }]) => at.matches(".finish") || /fixed|sticky/.test(position),
      );
      const range = document.createRange();
      range.selectNodeContents(node);
      for (const whole of range.getClientRects()) {
        // A font's box is taller than its letters.
        const rect = new DOMRect(
          whole.x + 1,
          whole.y + whole.height / 3,
          whole.width - 2,
          whole.height / 3,
        );
        if (rect.width <= 0) continue;
        const isOutside = (box: DOMRect) =>
          rect.left < box.left ||
          rect.right > box.right ||
          rect.top < box.top ||
          rect.bottom > box.bottom;
        if (isOutside(screen)) faults.add(`off the screen: ${text}`);
        const edges = boxes.filter(([at]) => at !== root).map(([at]) => at.getBoundingClientRect());
        if (edges.some(isOutside)) faults.add(`out of its box: ${text}`);
        const under = lines.find(
          ({ rect: other, layer }) =>
            layer === floats?.[0] &&
            other.left < rect.right &&
            rect.left < other.right &&
            other.top < rect.bottom &&
            rect.top < other.bottom,
        );
        if (under) faults.add(`on top of "${under.text}": ${text}`);
        lines.push({ text, rect, layer: floats?.[0] });
      }
    }
    if (document.documentElement.scrollWidth > (visualViewport?.width ?? 0) + 1) {
      faults.add("the page scrolls sideways");
    }
    return [...faults];
  });
}

/** Words that are split between two lines, in the scripts that put spaces between words. */
export function findSplitWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const split: string[] = [];
    const range = document.createRange();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const words = (node.textContent ?? "").matchAll(/[\p{sc=Latin}\p{sc=Arabic}]+/gu);
      for (const { 0: word, index } of words) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const tops = Array.from(range.getClientRects(), ({ top }) => Math.round(top));
        if (new Set(tops).size > 1) split.push(word);
      }
    }
    return split;
  });
}
