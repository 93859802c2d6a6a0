// Slow and failed downloads, and new releases behind a cache.

import assert from "node:assert/strict";
import { editedSample, releaseOf } from "../site.js";
import { lazySite, play } from "./play.js";

const FAILED = "The download failed. Check your connection.";

/** Answers the requests for a file in some wrong way, until the result is called. */
function spoil(host, file, answer) {
  host.intercept = (path, response) => path.endsWith(file) && answer(response);
  return () => {
    host.intercept = () => {};
  };
}

/** Holds back a file, until the result is called. */
function delay(host, file) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  spoil(host, file, () => released);
  return release;
}

const cutOff = (response) => response.destroy();
const missing = (response) => response.writeHead(404).end();
const damaged = (response) => response.writeHead(200, { "Cache-Control": "max-age=999" }).end("?");
const retry = (page) => page.getByRole("button", { name: "Try again" }).click();

play("the first download shows that it is under way", { path: null }, async (player, page) => {
  const release = delay(player.host, "main.js");
  await page.goto(player.host.address, { waitUntil: "commit" });
  await page.getByText("Loading", { exact: true }).waitFor();
  release();
  await player.started();
  await page.getByText("Loading", { exact: true }).waitFor({ state: "hidden" });
});

for (const [file, answer] of [
  ["game/wheel.js", cutOff],
  ["levelpack.wasm", missing],
  ["data/en.lpak", damaged],
]) {
  play(
    `a failure of ${file} at the start can be tried again`,
    { path: null },
    async (player, page) => {
      const mend = spoil(player.host, file, answer);
      await page.goto(player.host.address);
      await page.getByText(FAILED).waitFor();
      assert.match(
        await page.locator("body").innerText(),
        /^\s*The download failed\. Check your connection\.\s+Try again\s*$/,
      );
      mend();
      await retry(page);
      await player.started();
      await player.solve(0);
    },
  );
}

play(
  "a failed switch of language covers the buttons, and can be tried again",
  {},
  async (player, page) => {
    const hint = await player.button("action.hint").boundingBox();
    const mend = spoil(player.host, "de.lpak", cutOff);
    await player.askForLanguage("de");
    await page.locator("#failure").waitFor();
    await player.tapAt({ x: hint.x + hint.width / 2, y: hint.y + hint.height / 2 });
    assert.equal(await player.text("coins"), "20 coins");
    assert.equal(await page.locator("#failure").textContent(), FAILED);
    mend();
    await retry(page);
    await page.getByText("Level 1 von 30").waitFor();
    await player.solve(0);
  },
);

play(
  "a failed switch that is cancelled leaves the game as it was",
  { locale: "de" },
  async (player, page) => {
    spoil(player.host, "sample/el.lcat", damaged);
    await player.askForLanguage("el");
    await page.getByText("Der Download ist fehlgeschlagen.").waitFor();
    await page.getByRole("button", { name: "Abbrechen" }).click();
    await player.solve(0);
    await player.visit();
    assert.equal(await player.text("level.complete"), "Level geschafft!");
  },
);

play("a slow switch shows that it is under way, and can be cancelled", {}, async (player, page) => {
  const release = delay(player.host, "de.lpak");
  await player.askForLanguage("de");
  await page.getByText("Loading", { exact: true }).waitFor();
  await page.getByRole("button", { name: "Cancel" }).click();
  await player.chooseLanguage("tr");
  const lastFile = page.waitForResponse(/sample\/de\.lcat/);
  release();
  await lastFile;
  await player.solve(0);
  assert.equal(await player.text("level.complete"), "Seviye tamamlandı!");
});

const renamed = lazySite(
  editedSample({ "strings/ui.csv": (text) => text.replace(",Word Wheel,Wortrad,", ",Two,Zwei,") }),
);

play("a returning player downloads no script again", {}, async (player) => {
  player.host.requests.length = 0;
  await player.visit();
  assert.deepEqual(
    player.host.requests.filter((path) => /\.(js|lpak|lcat)$/.test(path)),
    [],
  );
});

play(
  "a cached page gives way to a new release, and takes none of its files",
  {},
  async (player, page) => {
    await player.type("lend");
    player.host.folder = await renamed();
    await page.goto("about:blank");
    await page.goto(player.host.address, { waitUntil: "commit" });
    await page.getByRole("heading", { name: "Two" }).waitFor();
    assert.equal(await player.text("words.found"), "1 word found");
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const files = loaded.filter((address) => address !== player.host.address);
    assert.ok(files.length > 20);
    assert.deepEqual(
      files.filter((address) => !address.includes(releaseOf(player.host.folder))),
      [],
    );
  },
);

play("a tab that outlives its release can still switch language", {}, async (player, page) => {
  player.host.folder = await renamed();
  await player.askForLanguage("de");
  await page.getByRole("heading", { name: "Zwei" }).waitFor();
});
