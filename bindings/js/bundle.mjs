// Writes dist/js/index.js and boards.js. The WebAssembly and the worker go inside the first as text,
// since bundlers share no way of taking along a library's other files.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const root = new URL("../../", import.meta.url);
const common = { absWorkingDir: fileURLToPath(root), bundle: true, target: "es2022" };

const wasm = gzipSync(readFileSync(new URL("dist/js/tacta.wasm", root)), { level: 9 });
const [worker] = buildSync({
  ...common,
  entryPoints: ["bindings/js/src/worker.ts"],
  minify: true,
  write: false,
}).outputFiles;

buildSync({
  ...common,
  entryPoints: ["bindings/js/src/index.ts"],
  outfile: "dist/js/index.js",
  format: "esm",
  keepNames: true,
  define: { WASM: JSON.stringify(wasm.toString("base64")), WORKER: JSON.stringify(worker.text) },
});

buildSync({
  ...common,
  entryPoints: ["web/boards/index.js"],
  outfile: "dist/js/boards.js",
  format: "esm",
});
