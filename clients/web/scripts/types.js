// Writes a TypeScript module for each JSON Schema in one folder into another.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import { compile } from "json-schema-to-typescript";

const SUFFIX = ".schema.json";
const [from, to] = process.argv.slice(2);

/** A reference with a description beside it would become a second copy of its type. */
function isolateReference(_key, value) {
  if (!value?.$ref || !value.description) return value;
  const { $ref, ...rest } = value;
  return { ...rest, allOf: [{ $ref }] };
}

for (const file of await readdir(from)) {
  if (!file.endsWith(SUFFIX)) continue;
  const name = file.slice(0, -SUFFIX.length);
  const schema = JSON.parse(await readFile(join(from, file), "utf8"), isolateReference);
  const types = await compile(schema, name, {
    bannerComment: `// Generated from protocol/${file} by scripts/generate. Do not edit.`,
    additionalProperties: false,
    // Or a tube would be a union of sixteen tuple types.
    maxItems: 2,
    style: { printWidth: 100 },
  });
  await writeFile(join(to, `${name}.ts`), types);
}
