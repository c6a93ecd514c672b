// The games that the page has, for play with no room.

import { withText } from "../text/load";
import { localKit as tubes } from "../tubes/local";
import type { LocalKit } from "./kit";
import { Shelf } from "./shelf";

export const localKits = new Shelf<LocalKit>({
  tubes,
  blocks: async () => (await withText(import("../blocks/kit"))).kit,
});
