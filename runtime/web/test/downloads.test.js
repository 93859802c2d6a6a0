// TEST_DATA names the folder that `test_data` in .ci/tools.sh fills.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { GameContent, init } from "../src/levelpack.js";

const { TEST_DATA, LEVELPACK_WASM } = process.env;
await init(readFileSync(LEVELPACK_WASM));

const read = (build, path) => readFileSync(`${TEST_DATA}/nibble/${build}/${path}`);
const folder = (build) => async (path) => read(build, path);
const manifest = read("update", "manifest.lman");
const title = async (content) => String(await content.load(content.asset("Title.txt")));

function open(saved, locale) {
  const downloads = async (path) => saved.get(path) ?? Promise.reject(new Error(path));
  return GameContent.open(folder("game"), [locale], { downloads });
}

async function shown(content) {
  const daily = await content.openLevels("daily");
  return [content.version, content.strings.get("play"), daily.level(0).id];
}

test("assets fall back as texts do", async () => {
  const content = await GameContent.open(folder("game"), ["ar"]);
  assert.deepEqual(
    ["Title.txt", "logo.txt", "logo"].map((name) => content.asset(name)),
    ["assets/ar/title.txt", "assets/en/logo.txt", undefined],
  );
});

test("an update that is cut short at any file plays the bundled build", async () => {
  const saved = new Map([["manifest.lman", manifest]]);
  for (const left of [2, 1]) {
    const before = await open(saved, "en");
    assert.deepEqual(await shown(before), [1, "Play", "monday"]);
    const missing = await before.missingFiles(manifest, "en-GB");
    assert.equal(missing.length, left);
    saved.set(missing[0].path, read("update", missing[0].path));
    assert.equal(saved.get(missing[0].path).length, missing[0].size);
  }
  const content = await open(saved, "en");
  assert.deepEqual(await shown(content), [2, "Play now", "tuesday"]);
  await content.setLanguage("ar");
  assert.deepEqual([content.version, await title(content)], [1, "Arabic title"]);
  for (const { path } of await content.missingFiles(manifest))
    saved.set(path, read("update", path));
  await content.setLanguage("ar");
  assert.deepEqual([content.version, await title(content)], [2, "New Arabic title"]);
});

test("an asset's address gives the file of the build that is played", async (t) => {
  const server = createServer(({ url }, response) => {
    response.end(read("game", url.slice(1).split("?")[0]));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}`;
  for (const bundled of [address, folder("game")]) {
    const content = await GameContent.open(bundled, ["ar"], { downloads: folder("update") });
    const text = async (name) => (await fetch(await content.url(content.asset(name)))).text();
    assert.equal(await text("title.txt"), "New Arabic title");
    assert.equal(await text("logo.txt"), String(read("game", "assets/en/logo.txt")));
  }
});

test("overlapping calls for an asset's address share one blob", async () => {
  const content = await GameContent.open(folder("game"), ["en"]);
  const path = content.asset("logo.txt");
  const [first, second] = await Promise.all([content.url(path), content.url(path)]);
  assert.equal(first, second);
});

test("files that a function gives are never mixed from two builds", async () => {
  let published = "game";
  const content = await GameContent.open(async (path) => read(published, path), ["en"]);
  published = "update";
  await assert.rejects(content.openLevels("daily"), { status: "checksum-mismatch" });
  await content.setLanguage("en");
  assert.deepEqual(await shown(content), [2, "Play now", "tuesday"]);
});

test("after a release has removed a file, the next switch reads the new manifest", async () => {
  let load = folder("game");
  const content = await GameContent.open((path) => load(path), ["en"]);
  load = (path) =>
    path === "ar.lcat" ? Promise.reject(new Error("gone")) : folder("update")(path);
  await assert.rejects(content.setLanguage("ar"), /gone/);
  load = folder("update");
  await content.setLanguage("ar");
  assert.deepEqual([content.version, await title(content)], [2, "New Arabic title"]);
});

test("a damaged download is never played", async () => {
  const paths = ["manifest.lman", "en.lcat", "daily/en.lpak"];
  for (const damaged of paths) {
    const saved = new Map(paths.map((path) => [path, read("update", path)]));
    saved.get(damaged)[30] ^= 1;
    assert.deepEqual(await shown(await open(saved, "en")), [1, "Play", "monday"]);
  }
});

test("a store release wins over older downloads", async () => {
  const content = await GameContent.open(folder("update"), ["en"], { downloads: folder("game") });
  assert.deepEqual(await shown(content), [2, "Play now", "tuesday"]);
  assert.equal(await content.missingFiles(read("game", "manifest.lman")), undefined);
});
