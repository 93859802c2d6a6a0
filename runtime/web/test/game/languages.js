// The sample in each of its languages, and with unusual texts.

import assert from "node:assert/strict";
import { answersOf } from "../player.js";
import { editedSample } from "../site.js";
import { lazySite, play, SMALL_PHONE } from "./play.js";

const MARKUP = "<img src=x id=injected>";
const LONG_SHUFFLE = "Alle Buchstaben auf dem Rad noch einmal ganz neu mischen";

const unusual = lazySite(
  editedSample({
    "strings/ui.csv": (text) =>
      text.replace(",Mischen,", `,${LONG_SHUFFLE},`).replace(",Wortrad,", `,${MARKUP},`),
    "levels/de.csv": () => "level,letters,word\n1,<b> & NY N,<b> & NY\n1,<b> & NY N,N &\n",
    "levelpack.toml": (text) => text.replace("[strings]", '[strings]\npseudo = "accented"'),
  }),
);

play(
  "a level can be swiped to its end in each language",
  { viewport: SMALL_PHONE },
  async (player) => {
    for (const language of ["de", "tr", "ru", "el", "ar", "ja", "hi", "en"]) {
      await player.chooseLanguage(language);
      await player.assertFits();
      const first = await player.text("level.counter");
      await player.solve(0);
      assert.equal(await player.cells("hidden").count(), 0, language);
      await player.next();
      assert.notEqual(await player.text("level.counter"), first, language);
      assert.equal(await player.cells("found").count(), 0, language);
    }
  },
);

play("in en-xa, every text is bracketed and fits", { site: unusual }, async (player, page) => {
  await player.chooseLanguage("en-xa");
  assert.equal(await page.locator("#board").getAttribute("lang"), "en");
  await player.assertFits();
  await player.solve(0);
  const texts = await page.locator("body [data-text], #answers li").allTextContents();
  assert.ok(texts.length > 20);
  for (const text of texts) assert.match(text, /^\[[^a-z]+\]$/);
});

for (const [locale, language] of [
  ["en-GB", "en"],
  ["ar", "ar"],
]) {
  play(
    `a device set to ${locale} gets no pseudo-locale`,
    { site: unusual, locale },
    async (_, page) => assert.equal(await page.locator("html").getAttribute("lang"), language),
  );
}

play(
  "Arabic runs from right to left, on the board too",
  { locale: "ar-EG" },
  async (player, page) => {
    assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
    const word = answersOf(await player.level(0)).find((word) => word.direction === "horizontal");
    await player.swipe(word.tiles);
    const [first, second] = word.cells.map(({ x, y }) => page.locator(`[data-cell="${x},${y}"]`));
    assert.equal(await first.textContent(), word.tiles[0]);
    assert.ok((await first.boundingBox()).x > (await second.boundingBox()).x);
  },
);

play(
  "a button that a long translation has moved still works",
  { site: unusual },
  async (player, page) => {
    const before = await player.button("action.hint").boundingBox();
    await player.chooseLanguage("de");
    await player.assertFits();
    const moved = await player.button("action.hint").boundingBox();
    assert.ok(
      moved.y > (await player.button("action.shuffle").boundingBox()).y && moved.x !== before.x,
    );
    await page.mouse.click(moved.x + moved.width / 2, moved.y + moved.height / 2);
    assert.equal(await player.cells("hinted").count(), 1);
    assert.equal(await player.text("coins"), "15 Münzen");
  },
);

play("levels and strings stay text", { site: unusual, locale: "de" }, async (player, page) => {
  assert.equal(await player.text("game.title"), MARKUP);
  await player.type("<b>&ny", "n&");
  assert.deepEqual(await player.cells("found").allTextContents(), ["N", "&", "<b>", "&", "NY"]);
  assert.equal(await page.locator("#injected, b").count(), 0);
});
