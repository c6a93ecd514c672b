// Contrast by the pixels behind some text, where axe can't judge it: on a gradient or a pattern.

import type { Page } from "@playwright/test";

interface Line {
  text: string;
  color: number[];
  /** The ratio that WCAG's level AA asks at its size. */
  needed: number;
  box: [x: number, y: number, width: number, height: number];
}

export async function findFaintText(page: Page, selectors: string[]): Promise<string[]> {
  if (selectors.length === 0) return [];
  const fill = (color: string) =>
    page.evaluate((color) => (document.body.style.webkitTextFillColor = color), color);
  // The page may be live, so only a line that stays put while the picture is taken is judged.
  const before = (await page.evaluate(findLines, selectors)).map((line) => JSON.stringify(line));
  await fill("transparent");
  const png = await page.screenshot({ fullPage: true, scale: "css", caret: "initial" });
  await fill("");
  const lines = (await page.evaluate(findLines, selectors)).filter((line) =>
    before.includes(JSON.stringify(line)),
  );
  return page.evaluate(judgeLines, { lines, png: png.toString("base64") });
}

/** Runs in the page. It leaves out what is covered, and what is scrolled out of its box. */
function findLines(selectors: string[]): Line[] {
  const covers = [
    ...document.querySelectorAll(".banner, .dock, .finish, .fitting, .rival-outcome"),
  ];
  const meet = (a: DOMRect, b: DOMRect): boolean =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const elements = selectors.flatMap((selector) => document.querySelector(selector) ?? []);
  return elements.flatMap((element) => {
    const style = getComputedStyle(element);
    const large = parseFloat(style.fontSize) >= (Number(style.fontWeight) >= 700 ? 18.66 : 24);
    const color = style.color.match(/[\d.]+/g)?.map(Number) ?? [];
    const others = covers.filter((cover) => !cover.contains(element) && !element.closest("dialog"));
    const frame = element
      .closest("dialog, .rivals, .report, .bracket, bdi")
      ?.getBoundingClientRect();
    const texts = [...element.childNodes].filter(
      (node) => node instanceof Text && node.data.trim(),
    );
    return texts.flatMap((node) => {
      const range = document.createRange();
      range.selectNode(node);
      return [...range.getClientRects()]
        .filter((rect) => !others.some((cover) => meet(rect, cover.getBoundingClientRect())))
        .filter(
          (rect) =>
            !frame ||
            (rect.top >= frame.top - 2 &&
              rect.bottom <= frame.bottom + 2 &&
              rect.right <= frame.right + 1),
        )
        .filter(({ width, height }) => width >= 1 && height >= 2)
        .map(({ x, y, width, height }): Line => ({
          text: node.textContent ?? "",
          color,
          needed: large ? 3 : 4.5,
          // The top and the bottom of a line's box hold no ink.
          box: [x + scrollX, y + scrollY + height / 5, width, height * 0.6],
        }));
    });
  });
}

/** Runs in the page, which can decode a picture. */
async function judgeLines({ lines, png }: { lines: Line[]; png: string }): Promise<string[]> {
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
  );
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d", {
    willReadFrequently: true,
  });
  if (!pen) throw new Error("This browser has no canvas");
  pen.drawImage(image, 0, 0);
  const linear = (value = 0): number =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  const light = (rgb: ArrayLike<number>, at = 0): number =>
    0.2126 * linear(rgb[at]) + 0.7152 * linear(rgb[at + 1]) + 0.0722 * linear(rgb[at + 2]) + 0.05;
  return lines.flatMap(({ text, color, needed, box }) => {
    const { data } = pen.getImageData(...box);
    const ink = light(color);
    const ratios = Float64Array.from({ length: data.length / 4 }, (_, pixel) => {
      const paper = light(data, pixel * 4);
      return Math.max(ink / paper, paper / ink);
    }).sort();
    // A speck, such as a star of the Space background, hides no letter.
    const worst = ratios[Math.floor(ratios.length / 20)] ?? 0;
    return worst < needed ? `contrast of ${worst.toFixed(2)}: ${text}` : [];
  });
}
