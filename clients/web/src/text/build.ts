// Part of the build: writes each language's messages as files for the page to fetch.
//
// `first` has those that a first race can reach, `rest` all others, and `console` the operator's.
// A message that a translation lacks is filled in from English.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const TEXT = import.meta.dirname;
const MESSAGE = /^([a-z][\w-]*) *=.*(?:\n+ .*)*/gm;

function sourcesOf(language: string): Map<string, string> {
  const names = readdirSync(join(TEXT, language)).filter((name) => name.endsWith(".ftl"));
  const read = (name: string) => readFileSync(join(TEXT, language, name), "utf8");
  return new Map(names.sort().map((name) => [name, read(name).replaceAll("\r", "")]));
}

function messagesIn(source = ""): [id: string, text: string][] {
  return [...source.matchAll(MESSAGE)].map(([text, id = ""]) => [id, text]);
}

/** The source of a module and of all that it imports, other than through `withText`. */
function reachedFrom(file: string, found = new Map<string, string>()): Map<string, string> {
  const source = readFileSync(file, "utf8");
  found.set(file, source);
  const own = source.replace(/withText\(\s*import\(.*?\)|import type [^;]*;/g, "");
  for (const [, name = ""] of own.matchAll(/(?:from |import[ (])"(\..*?)"/g)) {
    const paths = [".ts", ".tsx", "/index.ts"].map((end) => join(dirname(file), name + end));
    const path = paths.find(existsSync);
    if (path && !found.has(path)) reachedFrom(path, found);
  }
  return found;
}

/** Every file by its path, the folder of those that the page fetches, and the languages. */
export function writeText(): { files: Map<string, string>; folder: string; languages: string[] } {
  const folders = readdirSync(TEXT, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const languages = ["en", ...folders.map(({ name }) => name).filter((name) => name !== "en")];
  const code = [...reachedFrom(join(TEXT, "../main.tsx")).values()].join();
  const calls = [...code.matchAll(/\bt\(\s*["`]([\w-]+)/g)].map(([, id = ""]) => id);
  const isFirst = (id: string): boolean =>
    calls.some((call) => call === id || (call.endsWith("-") && id.startsWith(call)));
  const english = sourcesOf("en");

  const [parts, files] = [new Map<string, string>(), new Map<string, string>()];
  const served: Record<string, string> = {};
  for (const language of languages) {
    const sources = sourcesOf(language);
    const own = new Map([...sources.values()].flatMap((source) => messagesIn(source)));
    for (const [name, source] of english) {
      for (const [id, fallback] of messagesIn(source)) {
        const text = `${(own.get(id) ?? fallback).replace(/\n +/g, "\n ")}\n`;
        const part = name === "console.ftl" ? "console" : isFirst(id) ? "first" : "rest";
        const path = `${language}/${part}.ftl`;
        if (name === "served.ftl") served[language] = (served[language] ?? "") + text;
        else if (part !== "console" || language === "en") {
          parts.set(path, (parts.get(path) ?? "") + text);
        }
      }
    }
    // For the server to check an operator's text against, and for the operator to start from.
    files.set(`text/${language}.ftl`, [...sources.values()].join("\n"));
  }
  files.set("text/served.json", JSON.stringify(served));
  const hash = createHash("sha256")
    .update([...parts].join())
    .digest("hex");
  const folder = `assets/text-${hash.slice(0, 8)}`;
  for (const [path, text] of parts) files.set(`${folder}/${path}`, text);
  return { files, folder, languages };
}

export function text(): Plugin {
  const { files, folder, languages } = writeText();
  return {
    name: "text",
    config: () => ({ define: { TEXT_FILES: JSON.stringify({ folder, languages }) } }),
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${folder}`, ({ url = "" }, response) => {
        const now = writeText();
        response.end(now.files.get(now.folder + url));
      });
    },
  };
}
