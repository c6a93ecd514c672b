// Matching the languages that someone asks for with those on offer.

export function primaryOf(tag: string): string {
  return tag.toLowerCase().split("-")[0] ?? "";
}

/** The first that is asked for and on offer, in any of its regions. Otherwise the first on offer. */
export function chooseLanguage(asked: readonly string[], offered: string[]): string {
  const matches = asked.flatMap((tag) => {
    const isWithin = (offer: string) =>
      `${tag}-`.toLowerCase().startsWith(`${offer.toLowerCase()}-`);
    const closest = offered.filter(isWithin).sort((a, b) => b.length - a.length);
    return [...closest, ...offered.filter((offer) => primaryOf(offer) === primaryOf(tag))];
  });
  return matches[0] ?? offered[0] ?? "en";
}

/** What to format numbers and dates for: the language, in the browser's region if it names one. */
export function chooseLocale(language: string, asked: readonly string[]): string {
  const regional = new RegExp(`^${language}-([A-Z]{2}|\\d{3})$`);
  const own = language.includes("-") ? language : asked.find((tag) => regional.test(tag));
  // The page's English is British.
  return own ?? (language === "en" ? "en-GB" : language);
}
