// The wrapper without a bundler, in Chromium, on hosts that cache, fail and mislabel.
// TEST_DATA names the folder that `test_data` in .ci/tools.sh fills.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { listen, newPage } from "./browser.js";

const { TEST_DATA, LEVELPACK_WASM } = process.env;
const WASM = "src/levelpack.wasm";

const sendPage = (response) =>
  response.setHeader("Content-Type", "text/html").end("<!doctype html>");

/**
 * A page on a host that lets every answer be cached for a year, and gives all files one date.
 * Its calls give the text of `play`, or an error's status and message.
 */
async function openSite(t, type = "application/octet-stream") {
  const site = { buildOf: () => "game", faults: new Map(), requests: [] };
  const read = (path) => {
    if (path === WASM) return readFileSync(LEVELPACK_WASM);
    if (path.startsWith("src/")) return readFileSync(new URL(`../${path}`, import.meta.url));
    return readFileSync(`${TEST_DATA}/nibble/${path.replace("build", site.buildOf(path))}`);
  };
  const address = await listen(t, (path, response, { headers }) => {
    site.requests.push(path);
    response.setHeader("Cache-Control", "max-age=31536000");
    if (!/^(src|build)\//.test(path)) return sendPage(response);
    if (site.faults.has(path)) return site.faults.get(path)(response, read(path));
    if (headers["if-modified-since"]) return response.writeHead(304).end();
    response.setHeader("Last-Modified", new Date(0).toUTCString());
    response.setHeader("Content-Type", path.endsWith(".js") ? "text/javascript" : type);
    response.end(read(path));
  });
  const page = await newPage(t);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => assert.deepEqual(errors, []));
  const call = async (action, argument) => {
    const code = `(${action})(${JSON.stringify(argument)}).then(
      () => content.strings.get("play"), (error) => error.status + " " + error.message)`;
    return (await page.evaluate(code)).replace(address, "").replace(/\?v=\w+/, "");
  };
  site.open = (locale = "en") =>
    call(async (locale) => {
      const { GameContent } = await import("/src/levelpack.js");
      globalThis.content = await GameContent.open("build", [locale]);
    }, locale);
  site.switchTo = (locale) => call((locale) => globalThis.content.setLanguage(locale), locale);
  site.visit = (locale) => page.goto(address).then(() => site.open(locale));
  return Object.assign(site, { page });
}

test("a returning player gets the build that is published, and downloads only what changed", async (t) => {
  const site = await openSite(t);
  assert.equal(await site.visit(), "Play");
  site.buildOf = (path) => (path.endsWith(".lman") ? "update" : "game");
  assert.match(await site.visit(), /^checksum-mismatch \/build\/en\.lcat: /);
  site.buildOf = () => "update";
  assert.equal(await site.visit(), "Play now");
  site.buildOf = () => "game";
  assert.equal(await site.visit(), "Play");
  assert.equal(site.requests.filter((path) => path === "build/en.lpak").length, 1);
});

test("a page that was opened before a release switches to the new build as a whole", async (t) => {
  const site = await openSite(t);
  await site.visit("ar");
  site.buildOf = () => "update";
  assert.equal(await site.switchTo("en"), "Play now");
  const daily = "content.openLevels('daily').then((pack) => [content.version, pack.level(0).id])";
  assert.deepEqual(await site.page.evaluate(daily), [2, "tuesday"]);
});

test("after a release changes only a subfolder's file, a switch moves to the new build", async (t) => {
  const site = await openSite(t);
  await site.visit("en");
  site.buildOf = () => "update";
  const daily = `content.openLevels("daily").then((pack) => pack.level(0).id, (error) => error.status)`;
  assert.equal(await site.page.evaluate(daily), "checksum-mismatch");
  // The browser's cache still has the main files of the old build.
  assert.equal(await site.switchTo("en"), "Play now");
  assert.equal(await site.page.evaluate(daily), "tuesday");
});

test("without a connection, a page still switches to a language that the browser has kept", async (t) => {
  const site = await openSite(t);
  await site.visit("en");
  for (const path of ["build/manifest.lman", "build/ar.lcat"])
    site.faults.set(path, (response) => response.destroy());
  assert.match(await site.switchTo("ar"), /^download-failed \/build\/ar\.lcat: /);
  assert.equal(await site.switchTo("en"), "Play");
});

test("a relative folder stays where it was when the page's address changes", async (t) => {
  const site = await openSite(t);
  await site.visit("ar");
  await site.page.evaluate("history.pushState(null, '', '/level/3')");
  assert.equal(await site.switchTo("en"), "Play");
});

test("the files may have any MIME type", async (t) => {
  for (const type of ["application/wasm", "text/plain", "text/html"]) {
    assert.equal(await (await openSite(t, type)).visit(), "Play");
  }
});

const FAULTS = {
  "a missing file": [(response) => response.writeHead(404).end(), "download-failed .*HTTP 404"],
  "the page of a single-page host": [sendPage, "download-failed .*a web page"],
  "no answer": [(response) => response.destroy(), "download-failed .*the download failed"],
  "a download that is cut short": [
    (response, bytes) => {
      response.setHeader("Content-Length", bytes.length);
      response.write(bytes.subarray(0, 20), () => response.destroy());
    },
    "download-failed .*the download failed",
  ],
  "half a file": [
    (response, bytes) => response.end(bytes.subarray(0, bytes.length / 2)),
    "WebAssembly|cut short|checksum",
  ],
};

for (const [name, [fault, reason]] of Object.entries(FAULTS)) {
  test(`after ${name}, the error names the file and the same call then works`, async (t) => {
    const site = await openSite(t);
    const fails = async (path, call) => {
      site.faults = new Map([[path, fault]]);
      const error = await call();
      assert.match(error, new RegExp(reason));
      assert.ok(error.includes(` /${path}: `), error);
      site.faults.clear();
    };
    await fails(WASM, site.visit);
    await fails("build/manifest.lman", site.open);
    await fails("build/en.lpak", site.open);
    assert.equal(await site.open(), "Play");
    await fails("build/ar.lcat", () => site.switchTo("ar"));
    assert.equal(await site.switchTo("ar"), "العب");
  });
}
