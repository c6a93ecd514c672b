// The build: relative URLs, so that the page works under any path prefix, and compressed copies
// of each file for the server to embed.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { text } from "./src/text/build.ts";

/** Where `npm run dev` finds a running server. */
const server = process.env.DECANT_URL ?? "http://127.0.0.1:8080";

function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "dist" }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!/\.(js|css|svg)$|^assets.*\.ftl$/.test(name)) continue;
        const bytes = readFileSync(join(dir, name));
        const copies = { gz: gzipSync(bytes, { level: 9 }), br: brotliCompressSync(bytes) };
        for (const [suffix, copy] of Object.entries(copies)) {
          if (copy.length < bytes.length) writeFileSync(join(dir, `${name}.${suffix}`), copy);
        }
      }
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [text(), precompress()],
  resolve: {
    // As `paths` in tsconfig.json.
    alias: { "decant-client": join(import.meta.dirname, "../js/src") },
    dedupe: ["openapi-fetch"],
  },
  build: {
    // The bundle drops its libraries' notices, which their licences require.
    license: { fileName: "licenses.txt" },
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: {
    fs: { allow: [".", "../js/src"] },
    proxy: { "/ws": { target: server, ws: true }, "/api": server, "/admin": server },
  },
});
