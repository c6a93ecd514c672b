// The catalogue against the source: every message exists, is used, and is given its values.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Message, parse, type VariableReference, Visitor } from "@fluent/syntax";
import ts from "typescript";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
/** Attributes and properties whose values people read or hear. */
const WORDED =
  /^(aria-(label|valuetext)|about|action|alt|back|label|no|placeholder|text|title|yes)$/;

function read(pattern: RegExp): { file: string; text: string }[] {
  return readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .filter(
      (file) =>
        pattern.test(file) && file !== join("text", "build.ts") && !file.startsWith("protocol"),
    )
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

const entries = read(/^text.en\W.*\.ftl$/).flatMap(({ text }) => parse(text, {}).body);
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
  .filter(({ expression }) => expression.getText() === "t");

/** An id may be made up only for these, which `refusals.test.ts` checks against the protocol. */
const FAMILY = /^`?(refusal|cause)-/;

const uses = calls
  .filter(({ arguments: [id] }) => !FAMILY.test(id?.getText() ?? ""))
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
  expect(uses.filter(({ id, values }) => needs.get(id)?.join() !== values.join())).toEqual([]);
});

test("no message is unused", () => {
  const served = read(/^text.en.served/).flatMap(({ text }) => text.match(/^[\w-]+/gm) ?? []);
  const used = new Set([...uses.map(({ id }) => id), ...served]);
  const ids = messages.map(({ id }) => id.name);
  expect(ids.filter((id) => !used.has(id) && !FAMILY.test(id))).toEqual([]);
});

test("no message is asked for before the text has come", () => {
  const early = calls.filter((call) => !ts.findAncestor(call, ts.isFunctionLike));
  expect(early.map((call) => call.getText())).toEqual([]);
});

test("no screen shows the server's English", () => {
  const english = /\.(objective|message)$|(hint|left)\??\.reason$|[cC]hallenge\??\.title$/;
  const shown = nodes
    .filter(ts.isPropertyAccessExpression)
    .filter((node) => english.test(node.getText()) && ts.findAncestor(node, ts.isJsxExpression))
    .map((node) => `${node.getSourceFile().fileName}: ${node.getText()}`);
  expect(shown.filter((place) => !place.startsWith("console"))).toEqual([]);
});

test("no style is written for one direction of text", () => {
  const sided =
    /(margin|padding|border)-(left|right)|(float|text-align): (left|right)|^ *(left|right): (?!50%)/gm;
  const found = read(/\.css$/).flatMap(({ file, text }) =>
    (text.match(sided) ?? []).map((rule) => `${file}: ${rule}`),
  );
  expect(found).toEqual([]);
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
  return /^[A-Z][a-z]+\b/.test(text) && !/^(Enter|Escape|Home|End|Bearer )$/.test(text);
}

test("no wording stands outside the catalogue", () => {
  const found = nodes.filter(isWording);
  expect(found.map((node) => `${node.getSourceFile().fileName}: ${node.getText()}`)).toEqual([]);
});
