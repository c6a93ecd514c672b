// The catalogue against the source: every message exists, is used, and is given its values.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Message, parse, type VariableReference, Visitor } from "@fluent/syntax";
import ts from "typescript";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
/** Attributes and properties whose values people read or hear. */
const WORDED =
  /^(aria-(label|valuetext)|about|action|alt|back|label|no|placeholder|text|title|yes)$/;

function read(pattern: RegExp): { file: string; text: string }[] {
  return readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .filter((file) => pattern.test(file) && !file.startsWith("protocol"))
    .map((file) => ({ file, text: readFileSync(join(SOURCE, file), "utf8") }));
}

function variablesOf(message: Message): string[] {
  const names = new Set<string>();
  new (class extends Visitor {
    override visitVariableReference({ id }: VariableReference): void {
      names.add(id.name);
    }
  })().visit(message);
  return [...names].sort();
}

const files = new Set(read(/\.(tsx?|ftl)$/).map(({ file }) => file));
const entries = read(/\.ftl$/).flatMap(({ text }) => parse(text, {}).body);
const messages = entries.filter((entry) => entry.type === "Message");

const nodes: ts.Node[] = [];
for (const { file, text } of read(/\.tsx?$/)) {
  (function collect(node: ts.Node): void {
    nodes.push(node);
    node.forEachChild(collect);
  })(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
}

const calls = nodes
  .filter(ts.isCallExpression)
  .filter(({ expression }) => expression.getText() === "t")
  .map(({ arguments: [id, values], expression }) => ({
    file: expression.getSourceFile().fileName,
    id: id && ts.isStringLiteral(id) ? id.text : `not a literal: ${id?.getText() ?? ""}`,
    values:
      values && ts.isObjectLiteralExpression(values)
        ? values.properties.map(({ name }) => name?.getText()).sort()
        : [],
  }));

test("the catalogue parses, and has each message once", () => {
  expect(entries.filter(({ type }) => type === "Junk")).toEqual([]);
  const ids = messages.map(({ id }) => id.name);
  expect(ids.length).toBeGreaterThan(0);
  expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
});

test("every message that is used exists, and is given exactly its values", () => {
  const needs = new Map(messages.map((message) => [message.id.name, variablesOf(message)]));
  expect(calls.filter(({ id, values }) => needs.get(id)?.join() !== values.join())).toEqual([]);
});

test("no message is unused", () => {
  const used = new Set(calls.map(({ id }) => id));
  expect(messages.map(({ id }) => id.name).filter((id) => !used.has(id))).toEqual([]);
});

const imports = nodes.filter(ts.isImportDeclaration);

/** A module and all that it imports at once, by their paths from `src`. */
function loadedWith(file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const node of imports) {
    if (node.getSourceFile().fileName !== file) continue;
    if (node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword) continue;
    const target = resolve(node.moduleSpecifier);
    if (target) loadedWith(target, found);
  }
  return found;
}

function resolve(specifier: ts.Node): string | undefined {
  const name = specifier.getText().replace(/"|\?raw/g, "");
  const path = join(dirname(specifier.getSourceFile().fileName), name);
  return [path, `${path}.ts`, `${path}.tsx`].find((candidate) => files.has(candidate));
}

test("a lazy file of messages is loaded with every screen that uses it", () => {
  const homes = new Map(
    read(/lazy.*\.ftl$/).flatMap(({ file, text }) =>
      parse(text, {}).body.flatMap((entry) =>
        entry.type === "Message" ? [[entry.id.name, file] as const] : [],
      ),
    ),
  );
  const screens = nodes
    .filter(ts.isCallExpression)
    .filter(({ expression }) => expression.kind === ts.SyntaxKind.ImportKeyword)
    .flatMap(({ arguments: [name] }) => (name && resolve(name)) ?? []);
  expect(homes.size * screens.length).toBeGreaterThan(0);
  const missing = ["main.tsx", ...screens].flatMap((root) => {
    const loaded = loadedWith(root);
    return calls
      .filter(({ id, file }) => loaded.has(file) && !loaded.has(homes.get(id) ?? file))
      .map(({ id }) => `${root}: ${id}`);
  });
  expect(missing).toEqual([]);
});

/** Whether a piece of text in the source looks meant for a person. */
function isWording(node: ts.Node): boolean {
  if (ts.isJsxText(node)) return /\p{L}/u.test(node.text);
  if (!ts.isStringLiteral(node) && !ts.isTemplateLiteralToken(node)) return false;
  const { parent, text } = node;
  // What is thrown goes to the console.
  if (ts.isNewExpression(parent)) return false;
  const named = ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent);
  if (named && WORDED.test(parent.name.getText()) && /\p{L}{2}/u.test(text)) return true;
  // A capital begins a sentence or a label, unless it is the name of a key or of a header's scheme.
  return /^[A-Z][a-z]+\b/.test(text) && !/^(Escape|Home|End|Bearer )$/.test(text);
}

test("no wording stands outside the catalogue", () => {
  const found = nodes.filter(isWording);
  expect(found.map((node) => `${node.getSourceFile().fileName}: ${node.getText()}`)).toEqual([]);
});
