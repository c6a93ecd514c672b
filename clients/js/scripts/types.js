// Writes the protocol's TypeScript types from one folder into another: the socket's from its JSON
// Schemas, and the HTTP APIs' from their OpenAPI documents.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import { compile } from "json-schema-to-typescript";
import openapi, { astToString } from "openapi-typescript";

const banner = (file) => `// Generated from protocol/${file} by scripts/generate. Do not edit.`;
const [from, to] = process.argv.slice(2);

/** A reference with a description beside it would become a second copy of its type. */
function isolateReference(_key, value) {
  if (!value?.$ref || !value.description) return value;
  const { $ref, ...rest } = value;
  return { ...rest, allOf: [{ $ref }] };
}

for (const name of ["client", "server"]) {
  const file = `${name}.schema.json`;
  const schema = JSON.parse(await readFile(join(from, file), "utf8"), isolateReference);
  const types = await compile(schema, name, {
    bannerComment: banner(file),
    additionalProperties: false,
    style: { printWidth: 100 },
  });
  await writeFile(join(to, `${name}.ts`), types);
}

/** Only `prefixItems` becomes a tuple, and a move is a list of a fixed length. */
function asTuple(_key, value) {
  if (!value?.items || !value.minItems || value.minItems !== value.maxItems) return value;
  const { items, ...rest } = value;
  return { ...rest, prefixItems: Array(value.minItems).fill(items) };
}

for (const [name, file] of Object.entries({ api: "openapi.json", admin: "admin.openapi.json" })) {
  const document = JSON.parse(await readFile(join(from, file), "utf8"), asTuple);
  const types = await openapi(document, {
    rootTypes: true,
    rootTypesNoSchemaPrefix: true,
    // A request may leave out a field that has a default.
    defaultNonNullable: false,
  });
  await writeFile(join(to, `${name}.ts`), `${banner(file)}\n\n${astToString(types)}`);
}
