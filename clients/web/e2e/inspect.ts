// Checks a screen with axe, in both themes. DECANT_SHOTS names a folder for its pictures.

import { expect, type Page, test } from "@playwright/test";
import axe from "axe-core";
import { findFaintText } from "./contrast";

export async function inspect(page: Page, screen: string): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Only contrast depends on the theme.
    const options = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    expect.soft(await findFaults(page, options), `${screen}, ${colorScheme}`).toEqual([]);
    const folder = process.env.DECANT_SHOTS;
    const name = `${screen}-${test.info().project.name}-${colorScheme}`;
    if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `${screen} doesn't scroll sideways`).toBe(page.viewportSize()?.width);
}

export async function findFaults(page: Page, options: axe.RunOptions = {}): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { faults, undecided } = await page.evaluate(async (options) => {
    const { violations, incomplete } = await (window as unknown as { axe: typeof axe }).axe.run(
      options,
    );
    return {
      faults: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      undecided: incomplete
        .filter(({ id }) => id === "color-contrast")
        .flatMap(({ nodes }) => nodes.map(({ target }) => target.join())),
    };
  }, options);
  return [...faults, ...(await findFaintText(page, undecided))];
}
