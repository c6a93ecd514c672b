// The games that the page has.

import { withText } from "../text/load";
import { kit as tubes } from "../tubes/kit";
import type { GameKit } from "./kit";
import { Shelf } from "./shelf";

export const kits = new Shelf<GameKit>({
  tubes,
  blocks: async () => (await withText(import("../blocks/kit"))).kit,
});
