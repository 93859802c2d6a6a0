// What is kept, across languages, updates, tabs and games.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { answersOf, Player } from "../player.js";
import { buildSite, folderWith } from "../site.js";
import { play, SMALL_PHONE, sample, siteOfLevels } from "./play.js";

const [CAT, DOG, TEN] = ["cat,TAC,CAT|ACT,AT", "dog,GLOD,GOLD|DOG,OLD|LOG", "ten,ETN,TEN|NET,"];
const small = siteOfLevels(
  { en: [CAT, DOG, TEN], de: ["cat,ROT,TOR|ORT,"] },
  { "strings/ui.csv": "key,en,en-GB\ngame.title,Colors,Colours" },
);

/** Puts entries into the host's localStorage before the first visit. */
const stored = (entries) => async (player) => {
  player.host.intercept = (path, response) =>
    path === "/blank" && response.writeHead(200, { "Content-Type": "text/html" }).end();
  await player.page.goto(`${player.host.address}blank`);
  await player.page.evaluate((entries) => Object.assign(localStorage, entries), entries);
};

play("each language has its own level and words, and they share the coins", {}, async (player) => {
  for (const index of [0, 1]) {
    await player.solve(index);
    await player.next();
  }
  for (const word of answersOf(await player.level(2)).slice(0, 4)) await player.swipe(word.tiles);
  await player.chooseLanguage("de");
  assert.equal(
    await player.status(),
    "Level 1 von 30, Kein Wort gefunden, 0 Bonuswörter, 30 Münzen",
  );
  await player.solve(0);
  await player.visit();
  assert.equal(await player.text("level.complete"), "Level geschafft!");
  await player.chooseLanguage("en");
  assert.equal(await player.status(), "Level 3 of 30, 4 words found, 0 bonus words, 35 coins");
});

play("a language with fewer levels leaves the others' alone", { site: small }, async (player) => {
  await player.type("cat", "act", "", "gold", "dog", "", "ten");
  await player.chooseLanguage("de");
  await player.type("tor", "ort");
  await player.chooseLanguage("en");
  assert.equal(await player.status(), "Level 3 of 3, 1 word found, 0 bonus words, 35 coins");
});

play("two locales with one pack have one save", { site: small }, async (player) => {
  await player.type("cat", "act", "", "gold");
  await player.chooseLanguage("en-GB");
  assert.equal(await player.text("game.title"), "Colours");
  assert.equal(await player.status(), "Level 2 of 3, 1 word found, 0 bonus words, 25 coins");
});

/** Deploys these English levels, and comes back to the game. */
async function update(player, rows) {
  player.host.folder = await siteOfLevels({ en: rows })();
  await player.page.reload();
  await player.started();
}

play("an update may insert words and levels", { site: small }, async (player) => {
  await player.type("cat", "act", "", "gold", "log");
  await player.button("action.hint").click();
  await update(player, ["new,WON,NOW|OWN,", CAT, "dog,GLOD,DOG|GOLD,GO|GOD|OLD|LOG", TEN]);
  assert.equal(await player.status(), "Level 3 of 4, 1 word found, 1 bonus word, 22 coins");
  assert.equal((await player.cells("found").allTextContents()).join(""), "GOLD");
  assert.deepEqual(await player.cells("hinted").allTextContents(), ["D"]);
  await player.type("log");
  assert.equal(await player.message(), "LOG is already found");
  await player.type("god");
  assert.equal(await player.message(), "Bonus word: GOD");
  // The level that was inserted behind the player comes last.
  await player.type("dog", "", "ten", "net", "", "now", "own");
  assert.equal(await player.text("game.complete"), "You solved every level!");
});

play(
  "an update may remove the last answer that was missing, or the level",
  { site: small },
  async (player) => {
    await player.type("cat", "act", "", "gold");
    await update(player, [CAT, "dog,GLOD,GOLD,", TEN]);
    assert.equal(await player.text("level.complete"), "Level complete!");
    await update(player, [CAT, TEN]);
    assert.equal(await player.status(), "Level 2 of 2, No words found, 0 bonus words, 30 coins");
  },
);

for (const isAsleep of [false, true]) {
  play(
    `a move in an older tab loses nothing${isAsleep ? ", even if it slept through the others" : ""}`,
    {
      site: small,
      prepare: ({ page }) =>
        isAsleep &&
        page.addInitScript(() =>
          addEventListener("storage", (event) => event.stopImmediatePropagation()),
        ),
    },
    async (older, page) => {
      const newer = await Player.open(page.context(), older.host);
      await newer.visit();
      await newer.type("cat", "act", "", "gold", "old");
      await page.bringToFront();
      if (isAsleep) {
        // Tabs learn of each other's writes a moment later.
        await page.waitForFunction(() => Object.values(localStorage).includes("27"));
        assert.match(await older.status(), /^Level 1 of 3, No words/);
      } else {
        await page.getByText("27 coins").waitFor();
      }
      await older.type(isAsleep ? "at" : "log");
      await older.visit();
      const bonus = isAsleep ? "1 bonus word" : "2 bonus words";
      assert.equal(await older.status(), `Level 2 of 3, 1 word found, ${bonus}, 29 coins`);
    },
  );
}

async function twoGames() {
  const host = folderWith();
  for (const name of ["one", "two"]) cpSync(await small(), `${host}/${name}`, { recursive: true });
  return host;
}

play("two games on one host have a save each", { site: twoGames, path: "one/" }, async (player) => {
  await player.type("cat", "at");
  await player.visit("two/");
  assert.equal(await player.status(), "Level 1 of 3, No words found, 0 bonus words, 20 coins");
  await player.visit("one/index.html?from=a-link");
  assert.equal(await player.status(), "Level 1 of 3, 1 word found, 1 bonus word, 22 coins");
});

async function oneGameAtTwoAddresses() {
  const [host, env] = [folderWith(), { ...process.env, GAME_ID: "\"><b>Ann's" }];
  await buildSite(undefined, `${host}/one`, { env });
  cpSync(`${host}/one`, `${host}/two`, { recursive: true });
  return host;
}

play(
  "a game with an id keeps its save when it moves",
  { site: oneGameAtTwoAddresses, path: "one/" },
  async (player, page) => {
    await player.type("lend");
    await player.visit("two/");
    assert.equal(await player.text("words.found"), "1 word found");
    assert.equal(await page.locator("b").count(), 0);
  },
);

play(
  "Play again asks first, and erases one language's words",
  { site: small, viewport: SMALL_PHONE },
  async (player, page) => {
    await player.type("cat");
    await player.chooseLanguage("de");
    await player.type("tor", "ort", "", "");
    const finished = "Level 1 von 1, 2 Wörter gefunden, 0 Bonuswörter, 25 Münzen";
    assert.equal(await player.status(), finished);
    await player.button("action.restart").press("Enter");
    await page.keyboard.press("Enter");
    await player.button("action.restart").dblclick();
    await page.keyboard.press("Escape");
    assert.equal(await player.status(), finished);
    await player.button("action.restart").click();
    await player.button("restart.confirm").click();
    assert.ok(!(await page.evaluate(() => Object.values(localStorage))).includes("null"));
    assert.equal(
      await player.status(),
      "Level 1 von 1, Kein Wort gefunden, 0 Bonuswörter, 25 Münzen",
    );
    await player.chooseLanguage("en");
    assert.equal(await player.text("words.found"), "1 word found");
  },
);

/** As version 0.1.0 wrote it. */
const oldSave = (language, levelId = "dog") => ({
  "levelpack-word-wheel": JSON.stringify({
    coins: 77,
    levelId,
    language,
    levels: [
      ["cat", { answer: [1, 0], bonus: [0], hints: [], isRewarded: true }],
      ["dog", { answer: [1], bonus: [1], hints: [[0, 0]], isRewarded: false }],
    ],
  }),
});

play(
  "a save of 0.1.0 is carried over once",
  { site: small, prepare: stored(oldSave()) },
  async (player) => {
    assert.equal(await player.status(), "Level 2 of 3, 1 word found, 1 bonus word, 77 coins");
    assert.deepEqual(await player.cells("hinted").allTextContents(), ["G"]);
    await player.type("log");
    assert.equal(await player.message(), "LOG is already found");
    await player.type("gold", "", "ten", "net");
    await player.visit();
    assert.equal(await player.text("game.complete"), "You solved every level!");
    assert.equal(await player.text("coins"), "87 coins");
  },
);

play(
  "its level waits for a language that has it",
  { site: small, prepare: stored(oldSave("de")) },
  async (player) => {
    assert.equal(
      await player.status(),
      "Level 1 von 1, Kein Wort gefunden, 0 Bonuswörter, 77 Münzen",
    );
    await player.chooseLanguage("en");
    assert.equal(await player.status(), "Level 2 of 3, 1 word found, 1 bonus word, 77 coins");
  },
);

play(
  "a shorter language that 0.1.0 sent the player back in does not use the save up",
  { site: small, prepare: stored(oldSave("de", "cat")) },
  async (player) => {
    await player.chooseLanguage("en");
    await player.next();
    assert.equal(await player.status(), "Level 2 of 3, 1 word found, 1 bonus word, 77 coins");
  },
);

const withDaily = siteOfLevels(
  { en: [CAT, DOG] },
  { "levels/daily/en.csv": "level,letters,words\ncat,WON,NOW\ndog,ETN,TEN" },
);

play(
  "nor do the levels of a subfolder, which 0.1.0 did not play",
  { site: withDaily, path: "?levels=daily", prepare: stored(oldSave()) },
  async (player) => {
    assert.equal(await player.status(), "Level 1 of 2, No words found, 0 bonus words, 77 coins");
    await player.visit();
    assert.equal(await player.status(), "Level 2 of 2, 1 word found, 1 bonus word, 77 coins");
  },
);

const atLevel25 = { "levelpack-word-wheel": '{"coins":140,"levelId":"25","levels":[]}' };

play(
  "its level goes to one language only",
  { site: sample, prepare: stored(atLevel25) },
  async (player) => {
    assert.equal(await player.text("level.counter"), "Level 25 of 30");
    await player.chooseLanguage("de");
    assert.equal(await player.text("level.counter"), "Level 1 von 30");
  },
);

play("damaged saves leave a game that can be played", { site: small }, async (player, page) => {
  await player.chooseLanguage("en-GB");
  await player.type("cat", "at");
  const lists = { found: [null, 1], hints: [null, 1, [], ["ACT", 9], ["ACT", "map"]] };
  const levels = [null, [], [{}, 1], ["cat", { answer: 1, bonus: null, hints: [null, [9]] }]];
  for (const damage of [
    "{",
    "null",
    "-1",
    '"?"',
    "[]",
    JSON.stringify({ ...lists, levels, coins: "x" }),
  ]) {
    await page.evaluate((damage) => {
      for (const key of Object.keys(localStorage)) localStorage.setItem(key, damage);
      for (const key of Object.keys(localStorage))
        if (/"old |lpak"\]/.test(key)) localStorage.removeItem(key);
      localStorage.setItem("levelpack-word-wheel", damage);
    }, damage);
    await player.visit();
    await player.type("cat", "act");
    assert.equal(
      await player.status(),
      "Level 1 of 3, 2 words found, 0 bonus words, 25 coins",
      damage,
    );
  }
});

for (const [state, breakStorage] of Object.entries({
  forbidden: 'Object.defineProperty(window, "localStorage", { get() { throw new Error(); } })',
  full: "Storage.prototype.setItem = () => { throw new Error(); }",
})) {
  play(
    `where storage is ${state}, progress lasts for the visit`,
    { site: small, prepare: ({ page }) => page.addInitScript(breakStorage) },
    async (player) => {
      await player.type("cat", "act", "", "gold");
      await player.chooseLanguage("de");
      await player.chooseLanguage("en");
      assert.equal(await player.status(), "Level 2 of 3, 1 word found, 0 bonus words, 25 coins");
    },
  );
}
