// What to call this device in the player's list of them.

import { t } from "../text/translate";

// Browsers claim to be the ones after them too, as Android claims to be Linux.
const BROWSERS = ["edg", "firefox", "fxios", "crios", "chrome", "safari"];
const SYSTEMS = ["iphone", "ipad", "android", "cros ", "windows", "mac", "linux"];

export function deviceLabel(agent = navigator.userAgent): string {
  const find = (words: string[]): string =>
    words.find((word) => agent.toLowerCase().includes(word))?.trim() ?? "";
  return t("device-label", { browser: find(BROWSERS), system: find(SYSTEMS) });
}
