// Codes as people type or paste them.

/** No two of these characters look alike. */
const CODE = /^[ACDEFHJKMNPRTVWXY346789]{6}$/;

/** The code in some text, in any letter case, with spaces or dashes, or as a whole link. */
export function findCode(text: string): string | null {
  const parts = text.split(/[/#?=&]/).map((part) => part.replace(/[\s-]/g, "").toUpperCase());
  return parts.findLast((part) => CODE.test(part)) ?? null;
}

/** A group's code is longer than a room's or an event's. */
export function findGroupCode(text: string): string | null {
  const code = text.replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z\d]{8}$/.test(code) ? code : null;
}
