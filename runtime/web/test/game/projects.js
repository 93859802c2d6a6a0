// build-site.sh and start.sh, with other people's projects and folders.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isChromium } from "../player.js";
import { buildSite, folderWith, Host, releaseOf, WEB } from "../site.js";
import { lazySite, play, siteOfLevels } from "./play.js";

const CAT = "level,letters,words\n1,TAC,CAT|ACT";

/** The files that the README has its reader write, and what `levelpack init` then adds. */
function readmeProject() {
  const readme = readFileSync(join(WEB, "../../README.md"), "utf8");
  const blocks = readme.matchAll(/```\w+ file=(\S+)\n(.*?)```/gs);
  return folderWith({
    ...Object.fromEntries(Array.from(blocks, ([, name, text]) => [name, text])),
    "levelpack.toml": `[levels]
paths = "data/puzzles.json"
language = "en"
columns = { level = "id", letters = "tiles", words = "answers", bonus = "extra" }`,
  });
}

play("the README's project can be played", { site: lazySite(readmeProject()) }, async (player) => {
  await player.type("at", "cat", "act", "");
  assert.equal(await player.status(), "Level 2 of 2, No words found, 0 bonus words, 27 coins");
});

const noStrings = siteOfLevels({ de: ["1,ROT,TOR|ORT,"], he: ["1,שלמ,של|משל,"] });

play(
  "levels without strings get the sample's, or else English",
  { site: noStrings, locale: "de" },
  async (player, page) => {
    assert.equal(await player.text("game.title"), "Wortrad");
    await player.chooseLanguage("he");
    await player.solve(0);
    const verdict = page.locator("#verdict");
    assert.equal(await verdict.textContent(), "You solved every level!");
    assert.deepEqual(
      [await verdict.getAttribute("lang"), await verdict.getAttribute("dir")],
      ["en", "ltr"],
    );
    assert.equal(await page.locator("#board").getAttribute("dir"), "rtl");
  },
);

const ownKeys = lazySite(
  folderWith({
    "levels/en.csv": CAT,
    "strings/ui.csv": `key,en
game.title,Cats
level.counter,Stage {level}
coins,{amount} gems
words.found,Words
action.hint,Hint for {price}`,
  }),
);

play(
  "a project's text is used only if it takes the game's arguments",
  { site: ownKeys },
  async (player) => {
    assert.equal(await player.text("game.title"), "Cats");
    assert.equal(await player.status(), "Stage 1, No words found, 0 bonus words, 20 coins");
    assert.equal(await player.text("action.hint"), "Hint");
  },
);

const inFolders = lazySite(
  folderWith({ "levels/daily/en.csv": CAT, "levels/weekly/en.csv": `${CAT}\n2,ETN,TEN|NET` }),
);

play(
  "levels in subfolders can be played, with a save each",
  { site: inFolders },
  async (player) => {
    await player.type("cat");
    assert.match(await player.status(), /^Level 1 of 1, 1 word found/);
    await player.visit("?levels=weekly");
    assert.match(await player.status(), /^Level 1 of 2, No words found/);
  },
);

/** The text of every file below a folder. */
function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, readFileSync(join(folder, name), "latin1")]),
  );
}

/** These need no browser, so once is enough. */
const withoutBrowser = { skip: !isChromium };

test("a site holds only the game, and the project stays as it was", withoutBrowser, async () => {
  const folder = folderWith({
    "game/levels/en.csv": CAT,
    "game/strings/ui.csv": "key,en,de\nplay,Play,Spielen",
    ".cargo/config.toml": 'build.target = "the-games-own"',
    "game/levelpack.toml": 'report = "report.html"\n[code]\nrust = "../keys.rs"',
  });
  const before = contentsOf(folder);
  // As a user would: from another folder, and with no toolchain chosen.
  const { NATIVE_RUST, ...env } = process.env;
  await buildSite("game", "new/site", { cwd: folder, env });
  const [after, release] = [contentsOf(folder), releaseOf(join(folder, "new/site"))];
  const needed =
    /^(game|src)\/[\w-]+\.(js|wasm)$|^data\/\w+\.l(pak|cat|man)$|^sample\/\w+\.l(cat|man)$/;
  for (const name of Object.keys(after)) {
    if (needed.test(name.replace(`new/site/${release}/`, ""))) delete after[name];
  }
  delete after["new/site/index.html"];
  assert.deepEqual(after, before);
});

test("a new release replaces the last, and nothing else", withoutBrowser, async () => {
  const mine = { CNAME: "games.example", "data/en.lpak": "mine", "release-notes/1.txt": "mine" };
  const [project, site] = [folderWith({ "levels/en.csv": CAT }), folderWith(mine)];
  const rebuild = async (row) => {
    appendFileSync(join(project, "levels/en.csv"), row);
    return releaseOf(await buildSite(project, site));
  };
  const first = await rebuild("");
  assert.equal(await rebuild(""), first);
  const second = await rebuild("\n2,ETN,TEN");
  assert.deepEqual(readdirSync(site).sort(), [
    "CNAME",
    "data",
    "index.html",
    second,
    "release-notes",
  ]);
  writeFileSync(join(site, second, "game/mine.js"), "mine");
  await assert.rejects(rebuild(""), /did not write .*release-\w+, or it has been changed since/);
  await rebuild("\n3,WON,NOW");
  const contents = contentsOf(site);
  for (const [name, text] of Object.entries({ ...mine, [`${second}/game/mine.js`]: "mine" })) {
    assert.equal(contents[name], text);
  }
});

test("after an error, the folder is as it was", withoutBrowser, async () => {
  const site = await buildSite(folderWith({ "levels/en.csv": CAT }));
  appendFileSync(join(site, "index.html"), "<!-- My own line -->\n");
  const before = contentsOf(site);
  for (const [files, error] of [
    [{ "levels/en.csv": `${CAT}\n2,ETN,TEN` }, /did not write .*index\.html/],
    [{ "levels/en.csv": `${CAT}|DOG` }, /en\.csv:2: error\[off-wheel\]/],
    [{ "strings/ui.csv": "key,en\nplay,Play" }, /has no levels to play.*levelpack init/],
  ]) {
    await assert.rejects(buildSite(folderWith(files), site), error);
    assert.deepEqual(contentsOf(site), before);
  }
});

play("start.sh serves, and is not displaced", { ...withoutBrowser, path: null }, async (player) => {
  const { address, server: placeholder } = await Host.start();
  await once(placeholder.close(), "close");
  const env = { ...process.env, PORT: new URL(address).port, PYTHONUNBUFFERED: "1" };
  const cwd = folderWith({ "levels/en.csv": CAT });
  const server = spawn(join(WEB, "start.sh"), ["."], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const second = spawnSync(join(WEB, "start.sh"), { env, encoding: "utf8" });
    assert.match(second.stderr, /^error: port \d+ cannot be used\. Set PORT to another\.\n$/);
    await player.page.goto(address);
    await player.page.getByText("Level 1 of 1").waitFor();
  } finally {
    server.kill();
    const target = process.env.CARGO_TARGET_DIR ?? join(WEB, "../../target");
    rmSync(join(target, `site-${env.PORT}`), { recursive: true, force: true });
  }
});

test("both scripts explain their arguments", withoutBrowser, () => {
  for (const script of ["start.sh", "build-site.sh"]) {
    for (const wrong of [["--help"], ["one", "two", "three"]]) {
      const { status, stderr } = spawnSync(join(WEB, script), wrong, { encoding: "utf8" });
      assert.equal(status, 1);
      assert.ok(stderr.startsWith(`Usage: ${script} `), stderr);
    }
  }
});
