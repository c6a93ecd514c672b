// Checks a screen with axe, in both themes. DECANT_SHOTS names a folder for its pictures.

import { expect, type Page, test } from "@playwright/test";
import axe from "axe-core";

export async function inspect(page: Page, screen: string): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Only contrast depends on the theme.
    const options = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const faults = await page.evaluate(async (options) => {
      // The page's glow is a gradient, on which axe can't judge contrast.
      document.body.style.backgroundImage = "none";
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(options);
      document.body.style.backgroundImage = "";
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, options);
    expect.soft(faults, `${screen}, ${colorScheme}`).toEqual([]);
    const folder = process.env.DECANT_SHOTS;
    const name = `${screen}-${test.info().project.name}-${colorScheme}`;
    if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `${screen} doesn't scroll sideways`).toBe(page.viewportSize()?.width);
}
