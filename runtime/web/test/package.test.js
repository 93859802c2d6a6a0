// Installs the tarball LEVELPACK_TARBALL in a new project, and runs the examples of its README there
// as they stand. SAMPLE_BUILD names a build of data-samples.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import * as vite from "vite";
import { newPage } from "./browser.js";

const { LEVELPACK_TARBALL, SAMPLE_BUILD } = process.env;
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const root = mkdtempSync(`${tmpdir()}/levelpack game `);
after(() => rmSync(root, { recursive: true }));
const write = (path, text) => writeFileSync(`${root}/${path}`, text);
const run = (program, ...words) => execFileSync(program, words, { cwd: root, encoding: "utf8" });
const runModule = (code) => run(process.execPath, "--input-type=module", "--eval", code);

write("package.json", JSON.stringify({ type: "module" }));
run("npm", "install", "--offline", "--no-audit", LEVELPACK_TARBALL);
cpSync(SAMPLE_BUILD, `${root}/public/data`, { recursive: true });

const installed = `${root}/node_modules/levelpack`;
const readme = readFileSync(`${installed}/README.md`, "utf8");
const [forVite, forNode, unbundled] = Array.from(
  readme.matchAll(/```js\n(.*?)```/gs),
  ([, code]) => code,
);
const PAGE = '<!doctype html><script type="module" src="./main.js"></script>';
const LOGGED = /horizontal.*\nanswer.*\n3 words found\nWortrad$/s;
write("index.html", PAGE);
write("main.js", `${forVite}\nconsole.info("done");`);

/** What a page of one of Vite's servers logs before it is done. */
async function visit(t, server, path = "") {
  t.after(() => server.close());
  const page = await newPage(t);
  const lines = [];
  const done = new Promise((resolve, reject) => {
    page.on("pageerror", reject);
    page.on("console", (message) => {
      if (message.type() === "log") lines.push(message.text());
      if (message.text() === "done") resolve();
    });
  });
  await Promise.all([done, page.goto(server.resolvedUrls.local[0] + path)]);
  return lines.join("\n");
}

const local = { host: "127.0.0.1", port: 0 };
const project = { root, logLevel: "warn", server: local, preview: local };
const patient = { timeout: 120_000 };

test("the package has the wrapper and its documents, and no more", () => {
  const documents = ["LICENSE-APACHE", "LICENSE-MIT", "README.md", "Third Party Notices.md"];
  assert.deepEqual(readdirSync(installed).sort(), [...documents, "package.json", "src", "types"]);
  assert.doesNotMatch(readme, /\]\(/);
  const declarations = readdirSync(`${installed}/types`)
    .map((name) => readFileSync(`${installed}/types/${name}`, "utf8"))
    .join("")
    .replaceAll(/\/\*.*?\*\//gs, "");
  assert.match(declarations, /class GameContent/);
  assert.doesNotMatch(declarations, /\b(any|address|Builds|Heap|Library|Manifest)\b/);
});

for (const base of ["/", "/games/words/"]) {
  test(`Vite's dev server, with the base ${base}`, patient, async (t) => {
    const server = await (await vite.createServer({ ...project, base })).listen();
    assert.match(await visit(t, server), LOGGED);
    assert.ok(server.environments.client.depsOptimizer.metadata.optimized.levelpack);
  });
}

for (const base of ["/", "/games/words/", "./"]) {
  test(`Vite's production build, with the base ${base}`, patient, async (t) => {
    await vite.build({ ...project, base });
    assert.match(await visit(t, await vite.preview({ ...project, base })), LOGGED);
  });
}

test("a page without a bundler", patient, async (t) => {
  cpSync(`${installed}/src`, `${root}/plain`, { recursive: true });
  cpSync(SAMPLE_BUILD, `${root}/plain/data`, { recursive: true });
  write("plain/index.html", PAGE);
  write("plain/main.js", `${unbundled}\nconsole.info("done");`);
  const server = await vite.preview({ ...project, build: { outDir: "plain" } });
  assert.equal(await visit(t, server), "Word Wheel");
});

test("the example for Node.js", () => {
  assert.match(runModule(forNode), /^Wortrad\n\d+ words found\n$/);
});

test("Node.js opens a build by path, URL or function, and names a file that is wrong", () => {
  cpSync(here("consumer/node.js"), `${root}/node.js`);
  run(process.execPath, "node.js");
});

const RESOLUTIONS = {
  bundler: { module: "preserve", lib: ["es2022", "dom"], types: [] },
  nodenext: { module: "nodenext", lib: ["es2022"], types: ["node"] },
};

for (const [moduleResolution, options] of Object.entries(RESOLUTIONS)) {
  test(`strict TypeScript takes right calls and refuses wrong ones, with ${moduleResolution}`, () => {
    cpSync(here("consumer/types.ts"), `${root}/types.ts`);
    const typeRoots = [here("../../../node_modules/@types")];
    const checks = { strict: true, skipLibCheck: false, noEmit: true, target: "es2022" };
    const compilerOptions = { ...options, ...checks, moduleResolution, typeRoots };
    write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["types.ts"] }));
    execFileSync("tsc", { cwd: root, stdio: "inherit" });
  });
}
