// Changing which player this browser is.

import { session } from "../../app/navigation";
import { wear } from "../../device/outfit";
import { remember } from "../../device/storage";

/** Forgets the present player. The next screen that needs one connects with this token. */
export function become(token: string | null): void {
  session.disconnect();
  remember("token", token);
  session.set({ player: null });
  wear([]);
}
