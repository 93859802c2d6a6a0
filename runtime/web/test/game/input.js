// Swipes, taps, keys and IMEs.

import assert from "node:assert/strict";
import { answersOf, isChromium } from "../player.js";
import { play, SMALL_PHONE, siteOfLevels } from "./play.js";

const desktop = { hasTouch: false };

play("the mouse drags words, and going back drops a tile", desktop, async (player) => {
  const points = await player.pointsOf("LEND");
  await player.drag([points[0], points[1], points[0]]);
  assert.equal(await player.guess(), "");
  assert.equal(await player.text("words.found"), "No words found");
  await player.drag([...points, points.at(-2), points.at(-1)]);
  assert.equal(await player.text("words.found"), "1 word found");
  await player.drag(points);
  assert.equal(await player.message(), "LEND is already found");
});

const SIZES = [8, 9, 10, 11, 12, 13, 14, 15, 16];
const crowded = siteOfLevels({
  en: SIZES.map((size) => `${size},${"ABCDEFGHIJKLMNOP".slice(0, size)},HG,`),
});

play(
  "on wheels of 8 to 16 tiles, a drag takes the tiles that it turns on, and no others",
  { site: crowded, viewport: SMALL_PHONE },
  async (player, page) => {
    for (const size of SIZES) {
      // Past one tile, past two, along the rim, and past tiles that are already chosen.
      for (const word of ["ACEH", "BCDF", "BACE"]) {
        await player.drag(await player.pointsOf(word), { steps: 5 });
        assert.equal(await player.message(), `${word} is not a word here`, `${size} tiles`);
      }
      // This line begins and ends off centre, and so runs through the middle of A's neighbour.
      const [from, between, to] = await player.pointsOf("ABC");
      const [dx, dy] = ["x", "y"].map((axis) => between[axis] - (from[axis] + to[axis]) / 2);
      const part = size < 10 ? 0.6 : 1;
      const outwards = ({ x, y }) => ({ x: x + part * dx, y: y + part * dy });
      await player.drag([from, to].map(outwards), { steps: 10 });
      assert.equal(await player.message(), "AC is not a word here", `${size} tiles`);
      await player.swipe("HG");
      if (size < 16) await page.keyboard.press("Enter");
    }
    assert.equal(await player.text("game.complete"), "You solved every level!");
  },
);

play("a stray tap does not join the next swipe", {}, async (player) => {
  await player.tap("N");
  await player.swipe("LED");
  assert.equal(await player.message(), "Found: LED");
  // Nor does one on a tile of the word itself.
  await player.tap("DE");
  await player.swipe("END");
  assert.equal(await player.message(), "Found: END");
});

play("taps spell a bonus word, which pays once", {}, async (player) => {
  await player.solve(0);
  await player.next();
  for (let time = 0; time < 2; time++) {
    await player.tap("PET");
    await player.button("action.submit").click();
    assert.equal(await player.status(), "Level 2 of 30, No words found, 1 bonus word, 27 coins");
  }
});

play("the keyboard alone plays a level", desktop, async (player, page) => {
  const level = await player.level(0);
  for (const key of ["ArrowRight", "Space", "ArrowLeft", "Space", "Backspace"])
    await page.keyboard.press(key);
  assert.equal(await player.guess(), level.letters[0]);
  await page.keyboard.press("Enter");
  assert.equal(await player.message(), "D is not a word here");
  await player.button("action.shuffle").press("Enter");
  await player.type(...answersOf(level).map((word) => word.value.toLowerCase()));
  await page.keyboard.press("Enter");
  assert.match(await player.text("level.counter"), /^Level 2 of/);
});

play("typed letters that are not on the wheel count", desktop, async (player, page) => {
  for (const word of ["BEND", "ENND", "ENDS"]) {
    await player.type(word.toLowerCase());
    assert.equal(await player.message(), `${word} is not a word here`);
  }
  await page.keyboard.type("endx");
  assert.deepEqual(await page.locator("[aria-pressed=true]").allTextContents(), ["D", "E", "N"]);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  assert.equal(await player.message(), "Found: END");
});

play("nor does a tap or a move of the focus drop them", desktop, async (player, page) => {
  await page.keyboard.type("ben");
  await player.drag(await player.pointsOf("D"));
  await page.keyboard.press("Enter");
  assert.equal(await player.message(), "BEND is not a word here");
  await page.keyboard.type("endx");
  for (const key of ["Tab", "Backspace", "Enter"]) await page.keyboard.press(key);
  assert.equal(await player.message(), "Found: END");
});

play(
  "an IME types a word, and its own Enter does not try it",
  { ...desktop, locale: "ja", skip: !isChromium },
  async (player, page) => {
    const compose = (text) =>
      player.devTools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    const [first, second] = answersOf(await player.level(0));
    for (const [at, { value }] of [first, second].entries()) {
      await compose("k");
      await compose(value);
      assert.equal(await player.guess(), value);
      const enter = { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 };
      await player.devTools.send("Input.dispatchKeyEvent", enter);
      await player.devTools.send("Input.insertText", { text: value });
      assert.equal(await player.text("words.found"), `見つけた言葉 ${at}個`);
      await page.keyboard.press("Enter");
      assert.equal(await player.message(), `正解：${value}`);
      await player.button("action.shuffle").click();
    }
  },
);

play(
  "on a phone, the keyboard opens only when asked for",
  { skip: !isChromium },
  async (player, page) => {
    await player.swipe("LED");
    await player.button("action.shuffle").tap();
    assert.equal(await page.locator("#guess:focus").count(), 0);
    await page.locator("#keyboard").tap();
    await page.keyboard.insertText("Den ");
    await player.button("action.submit").tap();
    assert.equal(await player.message(), "Found: DEN");
  },
);

const spelled = siteOfLevels(
  {
    de: ["1,M A S S E ß,Masse|Maße|Messa,"],
    fr: ["1,EFACOT,café|face|côte|côté,"],
    hu: ["1,A NY N Y R A,A R A NY|NY A R,"],
    tr: ["1,KIİR,kir|kır|ırk,"],
    en: ["1,BOKE,BOOK|KEEK|BOB,"],
  },
  {
    "levelpack.toml": `[levels]
paths = "levels"
same-tiles = ["EÉ", "OÔ"]
[checks]
tile-reuse = "allow"
duplicate-word = "allow"`,
  },
);

play(
  "a word is typed by its spelling or by its tiles",
  { site: spelled, locale: "fr" },
  async (player) => {
    await player.type("café");
    assert.equal(await player.message(), "Found: CAFÉ");
    await player.type("cafe");
    assert.equal(await player.message(), "CAFÉ is already found");
    await player.type("fàce");
    assert.equal(await player.message(), "FÀCE is not a word here");
    // No swipe could tell CÔTE from CÔTÉ.
    await player.swipe("COTE");
    assert.equal(await player.text("words.found"), "3 words found");
  },
);

play("case follows the levels' language", { site: spelled, locale: "de" }, async (player) => {
  await player.type("maße");
  assert.equal(await player.message(), "Gefunden: MAßE");
  await player.type("masse");
  assert.equal(await player.message(), "Gefunden: MASSE");
  await player.chooseLanguage("tr");
  await player.type("kir");
  assert.equal(await player.message(), "Bulundu: KİR");
});

play(
  "a tile of two letters is typed with two keys",
  { site: spelled, locale: "hu" },
  async (player, page) => {
    await page.keyboard.type("nyar");
    assert.deepEqual(await page.locator("[aria-pressed=true]").allTextContents(), ["A", "NY", "R"]);
    await page.keyboard.press("Enter");
    assert.deepEqual(await player.cells("found").allTextContents(), ["NY", "A", "R"]);
  },
);

play("where words reuse tiles, so can taps and swipes", { site: spelled }, async (player, page) => {
  await player.swipe("BOB");
  await player.tap("KEEK");
  await player.button("action.submit").click();
  assert.equal(await player.text("words.found"), "2 words found");
  const [b, o, k] = await player.pointsOf("BOK");
  const { x, y, width } = await page.locator("#wheel").boundingBox();
  await player.drag([b, o, { x: x + width / 2, y: y + width / 2 }, o, k]);
  assert.equal(await player.text("words.found"), "3 words found");
});
