// The games that the page has.

import { kit as tubes } from "../tubes/kit";
import type { GameKit } from "./kit";
import { Shelf } from "./shelf";

export const kits = new Shelf<GameKit>({ tubes });
