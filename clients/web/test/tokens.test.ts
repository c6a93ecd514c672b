// Which of this browser's tokens each `hello` carries.

import { beforeEach, expect, test } from "vitest";
import { heldTokens } from "../src/device/players";
import { saveItem } from "../src/device/storage";
import { StoredTokens } from "../src/device/tokens";

/** Loads the page on a server that knows no token. Gives those tried before it made a guest. */
function visitEmptyServer(guest: string): string[] {
  const tokens = new StoredTokens();
  const tried = [];
  for (let token = tokens.current(); token; token = tokens.current()) {
    tried.push(token);
    tokens.unknown(token);
  }
  tokens.accepted(guest, { id: guest, name: "Guest", bot: false });
  return tried;
}

beforeEach(() => {
  for (const key of ["token", "player", "other-players"] as const) saveItem(key, null);
});

test("a token that the server doesn't know is kept, and tried again before another guest is made", () => {
  saveItem("token", "first");
  expect(visitEmptyServer("second")).toEqual(["first"]);
  expect(heldTokens()).toEqual(["second", "first"]);
  expect(visitEmptyServer("third")).toEqual(["second", "first"]);
});

test("many starts on empty data push out guests who never played, not the player", () => {
  saveItem("token", "player");
  for (let start = 0; start < 10; start += 1) visitEmptyServer(`guest${start}`);
  expect(heldTokens()).toHaveLength(5);
  expect(heldTokens()).toContain("player");
});
