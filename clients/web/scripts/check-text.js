// Checks translations against the English: `node scripts/check-text.js [LANGUAGE...]`.
//
// A language is a folder of `src/text`, or the path of a folder that is named for it. With none,
// all are checked. It prints each fault, and exits 1 if there is any.

import console from "node:console";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { parse, serializeExpression } from "@fluent/syntax";

const TEXT = join(fileURLToPath(import.meta.url), "../../src/text");
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
/** Anything as long as this that is still English was missed. */
const FEWEST_WORDS = 4;

function read(folder, report) {
  const messages = new Map();
  const names = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  for (const file of names.filter((name) => name !== "console.ftl")) {
    const source = readFileSync(join(folder, file), "utf8");
    for (const entry of parse(source, { withSpans: true }).body) {
      const place = `${file}:${source.slice(0, (entry.id ?? entry).span.start).split("\n").length}`;
      if (entry.type === "Junk") report(place, `can't be read: ${entry.annotations[0]?.message}`);
      else if (entry.type === "Term") report(place, "terms aren't supported here");
      if (entry.type !== "Message") continue;
      const id = entry.id.name;
      const text = source.slice(entry.id.span.start, entry.span.end);
      if (messages.has(id)) report(place, `${id} is given twice`);
      if (!entry.value || entry.attributes.length > 0) report(place, `${id} has an attribute`);
      else if (/\n[^ \r\n]/.test(text)) report(place, `${id} has a line that isn't indented`);
      else messages.set(id, { file, place, ...examine(entry.value) });
    }
  }
  return messages;
}

/** What a pattern shows, what it chooses by, and its words. */
function examine(pattern, found = { shown: new Set(), choices: [], words: [] }) {
  for (const { value, expression } of pattern.elements) {
    if (expression?.type === "SelectExpression") {
      const keys = expression.variants.map(({ key }) => key.name ?? key.value);
      const fallback = keys[expression.variants.findIndex((variant) => variant.default)];
      found.choices.push({ by: serializeExpression(expression.selector), keys, fallback });
      for (const variant of expression.variants) examine(variant.value, found);
    } else if (!expression) {
      found.words.push(...(value.match(/\p{L}+/gu) ?? []));
    } else if (expression.type !== "StringLiteral") {
      found.shown.add(serializeExpression(expression));
    }
  }
  return found;
}

function isPlural({ keys }) {
  return keys.some((key) => key !== "other" && CATEGORIES.includes(key));
}

/** The forms that a language gives to counts of the size that a game has. */
function formsOf(language, type) {
  const rules = new Intl.PluralRules(language, { type });
  return [...new Set(Array.from({ length: 1001 }, (_, count) => rules.select(count)))];
}

function* faultsOf(id, own, english, forms) {
  const given = new Set([...english.shown, ...english.choices.map(({ by }) => by), "product"]);
  for (const name of [...own.shown, ...own.choices.map(({ by }) => by)]) {
    if (!given.has(name) || name === id) yield `uses ${name}, which it isn't given`;
  }
  for (const name of english.shown) if (!own.shown.has(name)) yield `must show { ${name} }`;

  for (const { by, keys, fallback } of own.choices) {
    const models = english.choices.filter((choice) => choice.by === by);
    const known = [...CATEGORIES, ...models.flatMap((model) => model.keys)];
    const stray = keys.find((key) => !known.includes(key) && !/^\d+$/.test(key));
    if (stray) yield `has a case [${stray}] that ${by} never is`;
    if (models.length > 0 && !models.some((model) => model.fallback === fallback)) {
      yield `must have *[${models[0].fallback}] as its default for ${by}`;
    }
    if (!isPlural({ keys }) && !models.some(isPlural)) continue;
    // A message that has a case for exactly 0 needs none for the form that only 0 takes.
    const lacking = forms.filter(
      (form) => !keys.includes(form) && !(form === "zero" && keys.includes("0")),
    );
    if (lacking.length > 0) yield `lacks the plural forms [${lacking.join("] [")}] for ${by}`;
  }
  for (const model of english.choices) {
    const keys = own.choices.filter(({ by }) => by === model.by).flatMap((choice) => choice.keys);
    const lacking = model.keys.filter((key) => !CATEGORIES.includes(key) && !keys.includes(key));
    if (lacking.length > 0) yield `lacks the cases [${lacking.join("] [")}] for ${model.by}`;
    else if (keys.length === 0 && forms.length > 1) yield `needs plural forms for ${model.by}`;
  }
  const isSame = own !== english && own.words.join() === english.words.join();
  if (isSame && new Set(own.words).size >= FEWEST_WORDS) yield "is still in English";
}

let faults = 0;
const folders = readdirSync(TEXT, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const asked = process.argv.slice(2);
const english = read(join(TEXT, "en"), reporter("en"));

for (const name of asked.length > 0 ? asked : folders.map((folder) => folder.name)) {
  const [folder, language] = [resolve(TEXT, name), basename(name)];
  const report = reporter(language);
  const own = language === "en" ? english : existsSync(folder) ? read(folder, report) : new Map();
  const [counts, places] = [formsOf(language, "cardinal"), formsOf(language, "ordinal")];
  for (const [id, { file }] of english) if (!own.has(id)) report(file, `${id} is missing`);
  for (const [id, message] of own) {
    const model = english.get(id);
    const found = model ? faultsOf(id, message, model, id === "ordinal" ? places : counts) : [];
    for (const fault of found) report(message.place, `${id} ${fault}`);
    if (!model) report(message.place, `${id} is not an English message: remove it`);
  }
}
console.log(faults === 0 ? `All ${english.size} messages are right.` : `Faults: ${faults}.`);
process.exitCode = faults === 0 ? 0 : 1;

function reporter(language) {
  return (place, fault) => {
    faults += 1;
    console.log(`${language}/${place}: ${fault}`);
  };
}
