// The server's refusals, in the player's language.

import type { Cause, LeftMessage } from "decant-client/protocol/server";
import { hasMessage, t } from "./translate";

/** An `error`, a `reject` or a failed request. Without a code, the server wasn't reached. */
interface Refusal {
  code: string | null;
  message: string;
  because?: Cause | null;
}

let verbatim = false;

/** For the console: the catalogue's refusals speak to a player, and the server's to an operator. */
export function keepServersWords(): void {
  verbatim = true;
}

export function describeError({ code, message, because }: Refusal): string {
  if (!code) return t("unreachable");
  const detail = sentence(message);
  if (verbatim) return detail;
  const general = hasMessage(`refusal-${dashed(code)}`)
    ? t(`refusal-${dashed(code)}`, { detail })
    : t("refusal-unexpected", { detail });
  if (!because || !hasMessage(`cause-${dashed(because.type)}`)) return general;
  return t(`cause-${dashed(because.type)}`, { ...because, general });
}

export function describeLeaving({ reason }: Pick<LeftMessage, "reason">): string {
  return t("left-because", { reason });
}

function dashed(name: string): string {
  return name.replaceAll("_", "-");
}

/** The server's messages may lack a capital and a full stop. */
function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}
