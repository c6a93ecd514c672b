// Whose rows of a board are shown.

import type { RatingsQuery } from "decant-client";
import type { Named } from "../../text/names";
import { t } from "../../text/translate";
import { Choice } from "../../ui/Choice";

const SCOPES = ["global", "friends", "around"] as const;
export type Scope = (typeof SCOPES)[number];

/** The most rows that the server gives at once. */
export const MOST_ROWS = 1000;

export function queryOf(scope: Scope, limit: number, self?: string): RatingsQuery {
  return { limit, ...{ global: {}, friends: { friends: true }, around: { around: self } }[scope] };
}

export function ScopeChoice(props: { value: Scope; onChange: (scope: Scope) => void }) {
  const naming = (scope: Scope): Named => ({ name: t("scope-name", { scope }) });
  return <Choice label={t("players")} options={SCOPES} naming={naming} bare {...props} />;
}
