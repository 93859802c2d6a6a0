import { create, element, lettersIn, setVariables } from "./dom.js";

/** @import { Level, Word } from "../src/levelpack.js" */
/** @import { Texts } from "./edition.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{x: number, y: number, word: Word, at: number}} Cell */

// Lengths are in cells. This is the room that a small phone has for the smallest ones.
const ROOM = { columns: 17, rows: 10 };
const GAP = 0.5;
const ROW_HEIGHT = 1.1;

/** The crossword. In a right-to-left language, CSS puts column 0 on the right. */
export class Board {
  #root = element("#board");
  /** @type {(Cell & {view: HTMLElement})[]} */
  #cells = [];

  /** @param {Level} level */
  lay(level) {
    const answers = level.words.filter((word) => word.role === "answer");
    const grid = answers.flatMap((word) => word.cells.map(({ x, y }, at) => ({ x, y, word, at })));
    const loose = answers.filter((word) => word.direction === "none");
    const cells = withList(grid, loose);
    const byPlace = new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell]));
    this.#cells = [...byPlace].map(([place, cell]) => {
      const view = create("div", "", { x: cell.x, y: cell.y });
      view.dataset.cell = place;
      return { ...cell, view };
    });
    const widest = Math.max(...level.letters.map(lettersIn));
    setVariables(this.#root, { ...extentOf(cells), widest });
    this.#root.replaceChildren(...this.#cells.map(({ view }) => view));
    element("#answers").replaceChildren(...answers.map(() => create("li", "")));
    element("#board-frame").scrollTo(0, 0);
  }

  /** @param {Puzzle} puzzle @param {Texts} texts */
  render(puzzle, texts) {
    const landing = [];
    for (const { word, at, view } of this.#cells) {
      const state = puzzle.statesOf(word)[at];
      if (state === view.dataset.state) continue;
      const tile = state === "hidden" ? "" : (word.tiles[at] ?? "");
      setVariables(view, { order: landing.length, letters: lettersIn(tile) });
      // Tiles land one after another, but not when the board is first drawn.
      if (view.dataset.state) landing.push(view);
      view.dataset.state = state;
      view.textContent = tile;
    }
    for (const view of landing) view.classList.add("landing");
    // A board that is too large for the screen scrolls.
    for (const view of landing.reverse()) view.scrollIntoView({ block: "nearest" });
    describe(puzzle, texts);
  }
}

/** Lists the answers for screen readers, with no more than the board shows. @param {Puzzle} puzzle @param {Texts} texts */
function describe(puzzle, texts) {
  const blank = texts.format("board.blank");
  for (const [place, word] of puzzle.answers.entries()) {
    const { tiles, direction, x, y } = word;
    const shown = puzzle
      .statesOf(word)
      .map((state, at) => (state === "hidden" ? blank : tiles[at]));
    const letters = puzzle.isFound(word) ? word.spelling : shown.join(", ");
    const item = /** @type {HTMLElement} */ (element("#answers").children[place]);
    const values = { direction, row: y + 1, column: x + 1, length: tiles.length, letters };
    texts.show(item, "board.answer", values);
  }
}

/** @param {Cell[]} cells */
function extentOf(cells) {
  const extent = (/** @type {"x" | "y"} */ axis) =>
    cells.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0);
  return { columns: extent("x"), rows: extent("y") };
}

/**
 * Lists words below the grid, in as many columns as give the largest cells.
 * @param {Cell[]} grid @param {Word[]} words
 */
function withList(grid, words) {
  const top = grid.length > 0 ? extentOf(grid).rows + GAP : 0;
  const sorted = [...words].sort((a, b) => a.tiles.length - b.tiles.length);
  const inColumns = (/** @type {number} */ count) => {
    const rows = Math.ceil(sorted.length / count);
    const list = [];
    for (let first = 0, left = 0; first < sorted.length; first += rows) {
      for (const [row, word] of sorted.slice(first, first + rows).entries()) {
        const y = top + row * ROW_HEIGHT;
        list.push(...word.tiles.map((_, at) => ({ x: left + at, y, word, at })));
      }
      left = extentOf(list).columns + GAP;
    }
    return [...grid, ...list];
  };
  const cellSize = (/** @type {Cell[]} */ cells) => {
    const { columns, rows } = extentOf(cells);
    return columns > ROOM.columns ? 0 : Math.min(ROOM.columns / columns, ROOM.rows / rows);
  };
  return [1, 2, 3, 4]
    .map(inColumns)
    .reduce((best, cells) => (cellSize(cells) > cellSize(best) ? cells : best));
}
