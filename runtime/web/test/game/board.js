// The crossword on a small screen, and for a screen reader.

import assert from "node:assert/strict";
import { isChromium } from "../player.js";
import { folderWith } from "../site.js";
import { lazySite, play, SMALL_PHONE, siteOfLevels } from "./play.js";

/** Each cell's box and font size, and whether it can be seen without scrolling. */
function measure(page) {
  return page.locator("[data-cell]").evaluateAll((cells) =>
    cells.map((cell) => {
      const { x, y, width } = cell.getBoundingClientRect();
      const isInView = document.elementFromPoint(x + width / 2, y + width / 2) === cell;
      const fontSize = Number.parseFloat(getComputedStyle(cell).fontSize);
      return { x, width, fontSize, isInView, text: cell.textContent };
    }),
  );
}

const large = lazySite(
  folderWith({
    "levels/en.csv": `level,letters,width,height,word,direction,x,y
1,ABCDEFGHIJKLMNO,15,15,ABCDEFGHIJKLMNO,across,0,0
1,ABCDEFGHIJKLMNO,15,15,ACBDEFGHIJKLMNO,down,0,0
1,ABCDEFGHIJKLMNO,15,15,ONM,across,0,14`,
  }),
);

play(
  "at 320 px, a 15 × 15 grid can be read",
  { site: large, viewport: SMALL_PHONE },
  async (player, page) => {
    await player.assertFits();
    for (const word of ["ONM", "ABCDEFGHIJKLMNO"]) {
      await player.type(word);
      const shown = (await measure(page)).filter((cell) => cell.text && cell.isInView);
      assert.equal(shown.map((cell) => cell.text).join(""), word, "a found word is scrolled to");
      for (const cell of shown) assert.ok(cell.fontSize >= 13, `${cell.fontSize} px`);
    }
  },
);

const digraphs = siteOfLevels({
  hu: ["1,A B CS D E F GY H I J K L M NY O,A B CS D E F GY H I J K L M NY O|A B,"],
});

play(
  "at 320 px, tiles of two letters can be read",
  { site: digraphs, viewport: SMALL_PHONE },
  async (player, page) => {
    await player.type("abcsdefgyhijklmnyo");
    await player.cells("found").first().waitFor();
    for (const cell of await measure(page)) assert.ok(cell.fontSize >= 13, `${cell.fontSize} px`);
  },
);

const TWENTY =
  "PLANETS|PLANET|PLANES|PLATES|STAPLE|PLANT|PLATE|PANEL|SLANT|LEAST|PLAN|LANE|SALT|TALE|NEST|PEN|ANT|SEA|TEN|LAP";
const listed = siteOfLevels({ en: [`1,STENALP,${TWENTY},`] });

play(
  "at 320 px, 20 answers without a grid fill the width",
  { site: listed, viewport: SMALL_PHONE },
  async (player, page) => {
    await player.assertFits();
    const cells = await measure(page);
    assert.equal(cells.length, TWENTY.replaceAll("|", "").length);
    assert.ok(cells.every((cell) => cell.isInView && cell.fontSize >= 13));
    const lefts = cells.map((cell) => cell.x);
    assert.ok(Math.max(...lefts) - Math.min(...lefts) > 180);
  },
);

play("a screen reader gets the crossword, and no more than it shows", {}, async (player, page) => {
  await player.swipe("LEND");
  await player.button("action.hint").click();
  const expected = [
    "Across from row 1, column 2, length 4: LEND",
    "Down from row 1, column 3, length 3: E, N, blank",
    "Across from row 3, column 1, length 3: blank, blank, blank",
    "Down from row 1, column 5, length 3: D, blank, blank",
  ];
  const answers = page.getByRole("region", { name: "Crossword" }).getByRole("listitem");
  assert.deepEqual(await answers.allTextContents(), expected);
  if (!isChromium) return;
  const { nodes } = await player.devTools.send("Accessibility.getFullAXTree");
  const tree = nodes.map((node) => `${node.role?.value} ${node.name?.value}`);
  const others = ["region Crossword", "region Letters", "textbox Type a word"];
  for (const node of [...expected.map((text) => `StaticText ${text}`), ...others]) {
    assert.ok(tree.includes(node), node);
  }
});
