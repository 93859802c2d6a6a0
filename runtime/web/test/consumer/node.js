// Runs in a project that has the package installed, and the sample build in public/data.

import assert from "node:assert/strict";
import { cp, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { GameContent, init, LevelpackError } from "levelpack";

await assert.rejects(init("nowhere.wasm"), { code: "ENOENT", message: /nowhere\.wasm/ });
await assert.rejects(init("package.json"), /package\.json: WebAssembly/);
await init(await readFile(new URL(import.meta.resolve("levelpack/levelpack.wasm"))));

const url = new URL("public/data", import.meta.url);
const load = (path) => readFile(`public/data/${path}`);
for (const folder of ["public/data/", fileURLToPath(url), url, url.href, load]) {
  assert.equal((await GameContent.open(folder, ["de"])).strings.get("game.title"), "Wortrad");
}

await assert.rejects(GameContent.open("public"), { code: "ENOENT", message: /manifest\.lman/ });
await cp("public/data", "odd #?%41 name", { recursive: true });
await writeFile("odd #?%41 name/de.lcat", await load("en.lcat"));
const content = await GameContent.open("odd #?%41 name", ["en"]);
const error = await content.setLanguage("de").catch((error) => error);
assert.ok(error instanceof LevelpackError);
assert.match(`${error.status} ${error.message}`, /^checksum-mismatch .*name.de\.lcat: /);
