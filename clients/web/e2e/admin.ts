// An operator with the admin token.

import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player";
import type { Server } from "./server";

export const ADMIN_TOKEN = "the-operators-own-token";
export const ADMIN = `[admin]\ntoken = "${ADMIN_TOKEN}"\n`;

export async function askAsAdmin<T>(server: Server, path: string, body?: object): Promise<T> {
  const response = await fetch(`${server.url}admin/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}

export async function openConsole(operator: Player, section?: string): Promise<void> {
  await operator.page.goto("./#/console");
  await operator.page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await operator.button("Open the console").click();
  await expect(operator.heading("Nodes")).toBeVisible();
  if (section) await turnTo(operator, section);
}

export async function turnTo({ page }: Player, section: string): Promise<void> {
  await page.getByRole("navigation").getByRole("link", { name: section }).click();
}

export function rowsOf({ page }: Player, table: string): Locator {
  return page.getByRole("table", { name: table, exact: true }).locator("tbody tr");
}
