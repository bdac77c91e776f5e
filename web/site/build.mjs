// Writes dist/site: the server's client, with the npm package in dist/js as its back end.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "../..");
const site = join(root, "dist/site");
const copy = (from, to) => fs.cpSync(join(root, from), join(site, to), { recursive: true });

fs.rmSync(site, { recursive: true, force: true });
copy("web/client", "client");
copy("web/boards", "boards");
copy("dist/js/licenses", "licenses");
copy("node_modules/idb/LICENSE", "licenses/idb-LICENSE");
buildSync({
  entryPoints: [join(here, "backend.js")],
  outfile: join(site, "client/backend.js"),
  bundle: true,
  format: "esm",
  target: "es2022",
  alias: { tacta: join(root, "dist/js/index.js") },
  external: ["../client/*"], // The page has these already.
});

copy("web/site/register.js", "register.js");
const register = '  <script src="register.js"></script>\n  </body>';
const page = fs.readFileSync(join(site, "client/index.html"), "utf8").replace("</body>", register);
fs.rmSync(join(site, "client/index.html"));
fs.writeFileSync(join(site, "index.html"), page);

const files = fs
  .readdirSync(site, { recursive: true })
  .filter((path) => /\.\w+$/.test(path))
  .map((path) => path.replaceAll("\\", "/"))
  .sort();
const hash = createHash("sha256");
for (const file of files) hash.update(fs.readFileSync(join(site, file)));
const addresses = files.map((file) => (file === "index.html" ? "./" : file));
fs.writeFileSync(
  join(site, "offline.js"),
  `const VERSION = "${hash.digest("hex").slice(0, 16)}";\nconst FILES = ${JSON.stringify(addresses)};\n` +
    fs.readFileSync(join(here, "offline.js"), "utf8"),
);
console.log("Wrote dist/site. Try it: python -m http.server --bind 127.0.0.1 -d dist/site");
