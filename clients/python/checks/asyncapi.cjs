// Fails if AsyncAPI's own parser has an error or a warning for the document named.
const { readFileSync } = require("node:fs");
const { DiagnosticSeverity, Parser } = require("@asyncapi/parser");

const file = process.argv[2];
new Parser().parse(readFileSync(file, "utf8")).then(({ document, diagnostics }) => {
  const faults = diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
  for (const { path, message } of faults) console.error(`${file}: /${path.join("/")}: ${message}`);
  if (!document || faults.length > 0) process.exit(1);
  console.log(`${file}: OK`);
});
