// TEST_DATA names the folder that `test_data` in .ci/tools.sh fills.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { KIND } from "../src/abi.js";
import { Catalog, GameContent, init, Level, Pack } from "../src/levelpack.js";
import { library } from "../src/library.js";

const { TEST_DATA, LEVELPACK_WASM, CODECS } = process.env;
await init(readFileSync(LEVELPACK_WASM));

const plain = (level) => JSON.parse(JSON.stringify({ ...level, index: 0 }));

for (const codec of CODECS.split(" ")) {
  const file = (path) => readFileSync(`${TEST_DATA}/${codec}/game/${path}`);

  test(`${codec}: a level comes back as typed`, () => {
    const pack = new Pack(file("en.lpak"));
    const level = pack.levelById("007");
    assert.deepEqual([pack.language, pack.length, level.width, level.height], ["en", 3, 4, 3]);
    assert.deepEqual(
      level.words.map((word) => [word.value, word.direction, word.x, word.y, word.role].join()),
      [
        "GOLD,horizontal,0,0,answer",
        "GOD,vertical,0,0,answer",
        "DOG,horizontal,0,2,answer",
        "OLD,none,0,0,bonus",
      ],
    );
    assert.deepEqual([...level.attributes], [["theme", "Métal"]]);
    assert.deepEqual(pack.attributes(0), level.attributes);
    for (const index of [3, 0.5]) {
      assert.throws(() => pack.attributes(index), { status: "no-such-level" });
    }
    assert.equal(level.find("DOG").attributes.get("clue"), "A pet");
    assert.deepEqual(
      [level.cell(2, 2), level.cell(1, 1), level.find("dog")],
      ["G", undefined, undefined],
    );
    assert.deepEqual(pack.level(2).letters, ["A", "NY", "𐐀", "é"]);
    assert.deepEqual(pack.level(2).words[0].tiles, ["A", "NY", "𐐀"]);
    assert.deepEqual([pack.levelById("wörld-2/1").index, pack.levelById("7")], [1, undefined]);
    assert.deepEqual([pack.indexOf("tiles"), pack.indexOf("7")], [2, -1]);
    for (const index of [3, -1, 0.5, Number.NaN, 2 ** 32, "0"]) {
      assert.throws(() => pack.level(index), { status: "no-such-level" });
    }
  });

  test(`${codec}: a word has its spelling, and is found by either form`, () => {
    const packed = new Pack(file("ar.lpak")).level(0);
    for (const level of [packed, Level.fromBytes(packed.toBytes())]) {
      const [plain, marked] = level.words;
      assert.deepEqual([plain.spelling, marked.value, marked.spelling], ["بحر", "حب", "حُبّ"]);
      assert.deepEqual([level.find("حب").index, level.find("حُبّ").index], [1, 1]);
    }
    assert.equal(new Pack(file("en.lpak")).level(0).words[0].spelling, "GOLD");
  });

  test(`${codec}: every level's tiles spell its words, and it survives toBytes`, () => {
    const samples = readdirSync(`${TEST_DATA}/${codec}/samples`).map(
      (name) => `../samples/${name}`,
    );
    const levels = [...samples, "largest/ru.lpak"].flatMap((path) => [...new Pack(file(path))]);
    assert.equal(levels.at(-1).words.length, 4095);
    for (const level of levels) {
      for (const word of level.words) assert.equal(word.tiles.join(""), word.value);
      assert.deepEqual(plain(Level.fromBytes(level.toBytes())), plain(level));
    }
  });

  test(`${codec}: find and cell give what the library's own do`, () => {
    const lib = library();
    for (const path of ["en.lpak", "../samples/hi.lpak", "../samples/tr.lpak"]) {
      const native = lib.open(KIND.pack, file(path));
      for (const level of new Pack(file(path))) {
        const at = [native.address, level.index];
        const guesses = level.words.flatMap(({ value, tiles }) => [
          value,
          value.toLowerCase(),
          tiles[0],
        ]);
        for (const guess of guesses) {
          const status = lib.call.levelpack_level_find(...at, ...lib.write(guess), lib.number);
          assert.equal(level.find(guess)?.index, status ? undefined : lib.uint32(lib.number));
        }
        for (let y = -1; y <= level.height; y++) {
          for (let x = -1; x <= level.width; x++) {
            const tile = lib.read((text) => lib.call.levelpack_level_cell(...at, x, y, text));
            assert.equal(level.cell(x, y) ?? "", tile);
          }
        }
      }
    }
  });

  test(`${codec}: a file that does not open says why`, () => {
    const bytes = file("en.lpak");
    assert.throws(() => new Catalog(bytes), { status: "wrong-file-type" });
    assert.throws(() => Level.fromBytes(bytes), { status: "wrong-file-type" });
    assert.throws(() => new Pack(new ArrayBuffer(0)), { message: "the file is cut short" });
    assert.throws(() => new Pack("en.lpak"), TypeError);
    bytes[bytes.length - 1] ^= 1;
    assert.throws(() => new Pack(bytes), { status: "checksum-mismatch" });
    assert.equal(new Pack(bytes, { trusted: true }).level(0).id, "007");
    bytes[4] = 200;
    assert.throws(() => new Pack(bytes), /it has 200, and this runtime reads up to \d/);
  });
}

const load = (path) => readFile(`${TEST_DATA}/nibble/game/${path}`);

test("a catalog formats, translates and falls back", async () => {
  const [english, arabic] = [
    new Catalog(await load("en.lcat")),
    new Catalog(await load("ar.lcat")),
  ];
  const counts = [1, 1234, "1.0", 5_000_000_000n].map((count) =>
    english.format("words", { count }),
  );
  assert.deepEqual(counts, ["1 word", "1,234 words", "1.0 words", "5,000,000,000 words"]);
  assert.equal(english.format("order", ["a", "", "{0}", 4]), "a  {0} 4");
  const name = "語🎲".repeat(50_000);
  assert.equal(english.format("greeting", { name }), `Hello, ${name}!`);
  assert.throws(() => english.format("greeting", { name: undefined }), {
    status: "missing-argument",
  });
  assert.throws(() => english.get("stop"), { message: "no string has this key (stop)" });

  assert.deepEqual([arabic.languageName, arabic.isRightToLeft], ["العربية", true]);
  assert.deepEqual([arabic.get("play"), arabic.translate("stop|Halt")], ["العب", "Halt"]);
  assert.deepEqual([arabic.has("play"), arabic.has("")], [true, false]);
  assert.deepEqual(arabic.origin("only.english"), { language: "en", isFallback: true });
  arabic.showKeys = true;
  assert.equal(arabic.format("only.english"), "[only.english!en] Not translated 🎲");
});

test("the content opens in the best language and switches as a whole", async () => {
  assert.equal((await GameContent.open(load, ["ko"])).language.tag, "en");
  const content = await GameContent.open(load, [null, "ko", "pt_PT"]);
  assert.deepEqual([content.levels.language, content.strings.get("play")], ["en", "Jogar"]);
  const seen = [];
  content.addEventListener("languagechange", () =>
    seen.push(content.levels.language, content.strings.language),
  );
  await content.setLanguage("ar-EG");
  assert.deepEqual(seen, ["ar", "ar"]);
  assert.equal((await content.openStrings("story")).get("opening"), "كان يا ما كان");
  await assert.rejects(content.openLevels("daily"), /no levels in daily/);
  await content.setLanguage("en");
  assert.equal((await content.openLevels("daily")).level(0).id, "monday");
});

test("a switch that fails or is overtaken changes nothing", async () => {
  const broken = await GameContent.open((path) => load(path === "ar.lcat" ? "ar.lpak" : path));
  await assert.rejects(broken.setLanguage("ar"), {
    status: "checksum-mismatch",
    message: /^ar\.lcat: /,
  });
  await assert.rejects(broken.setLanguage("ko"), { status: "no-such-language" });
  assert.deepEqual([broken.language.tag, broken.levels.language], ["en", "en"]);

  const content = await GameContent.open((path) =>
    path === "ar.lpak" ? fast.then(() => load(path)) : load(path),
  );
  const slow = Promise.resolve().then(() => content.setLanguage("ar"));
  const fast = Promise.resolve().then(() => content.setLanguage("pt-BR"));
  assert.deepEqual([await slow, await fast, content.language.tag], [false, true, "pt-BR"]);
});

test("collected files give their memory back, and a level keeps its own", async () => {
  const bytes = await load("largest/ru.lpak");
  const level = new Pack(await load("en.lpak")).level(0);
  const before = library().heap.view.byteLength;
  for (let round = 0; round < 20; round++) {
    for (let count = 0; count < 50; count++) new Pack(bytes);
    globalThis.gc();
    await setTimeout(5);
  }
  assert.ok(library().heap.view.byteLength - before < 250 * bytes.length);
  assert.equal(Level.fromBytes(level.toBytes()).attributes.get("theme"), "Métal");
});
