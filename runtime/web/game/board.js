import { create, setVariables } from "./dom.js";

/** The crossword. In a right-to-left language, CSS puts column 0 on the right. */
export class Board {
  #puzzle;
  #cells;

  /** @param {HTMLElement} root @param {import("./puzzle.js").Puzzle} puzzle */
  constructor(root, puzzle) {
    const byPlace = new Map(puzzle.answerCells.flat().map((cell) => [`${cell.x},${cell.y}`, cell]));
    this.#puzzle = puzzle;
    this.#cells = [...byPlace].map(([place, cell]) => {
      const view = create("div", "", { column: cell.x + 1, row: cell.y + 1 });
      view.dataset.cell = place;
      return { cell, view };
    });
    const extent = (/** @type {"x" | "y"} */ axis) =>
      this.#cells.reduce((most, { cell }) => Math.max(most, cell[axis] + 1), 1);
    setVariables(root, { columns: extent("x"), rows: extent("y") });
    root.replaceChildren(...this.#cells.map(({ view }) => view));
  }

  render() {
    let changed = 0;
    for (const { cell, view } of this.#cells) {
      const state = this.#puzzle.stateOf(cell);
      if (state === view.dataset.state) continue;
      // Tiles land one after another, but not when the board is first drawn.
      view.classList.toggle("landing", view.dataset.state !== undefined);
      setVariables(view, { order: changed++ });
      view.dataset.state = state;
      view.textContent = state === "hidden" ? "" : cell.tile;
    }
  }
}
