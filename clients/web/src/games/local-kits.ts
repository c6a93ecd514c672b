// The games that the page has, for play with no room.

import { localKit as tubes } from "../tubes/local";
import type { LocalKit } from "./kit";
import { Shelf } from "./shelf";

export const localKits = new Shelf<LocalKit>({ tubes });
