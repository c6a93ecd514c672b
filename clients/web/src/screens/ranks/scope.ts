// Whose rows of a board are shown.

export const SCOPES = {
  global: { name: "Global" },
  friends: { name: "Friends" },
  around: { name: "Around me" },
};

export type Scope = keyof typeof SCOPES;

/** The most rows that the server gives at once. */
export const MOST_ROWS = 1000;

export function queryOf(scope: Scope, limit: number, self = ""): string {
  const whose = { global: "", friends: "&friends=true", around: `&around=${self}` };
  return `limit=${limit}${whose[scope]}`;
}
