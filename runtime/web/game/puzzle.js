/** @import { Level, Word } from "../src/levelpack.js" */
/** @import { Progress } from "./progress.js" */
/** @typedef {{x: number, y: number, tile: string}} Cell */

const HINT_PRICE = 5;
const BONUS_REWARD = 2;
const LEVEL_REWARD = 5;

/** The rules: one level, and what the player has done in it. */
export class Puzzle {
  #progress;
  #done;
  #words;
  /** The cells of each answer. @type {Cell[][]} */
  answerCells;

  /** @param {Level} level @param {Progress} progress */
  constructor(level, progress) {
    this.level = level;
    this.#progress = progress;
    this.#done = progress.of(level.id);
    this.#words = {
      answer: level.words.filter((word) => word.role === "answer"),
      bonus: level.words.filter((word) => word.role === "bonus"),
    };
    // An answer outside the grid gets a row of its own below it.
    let nextRow = level.height;
    this.answerCells = this.#words.answer.map((word) => {
      if (word.direction !== "none") return word.cells;
      const y = nextRow++;
      return word.tiles.map((tile, x) => ({ x, y, tile }));
    });
  }

  get isComplete() {
    return this.foundCount("answer") === this.#words.answer.length;
  }

  /** @param {Word["role"]} role */
  foundCount(role) {
    return this.#done[role].filter((place) => place < this.#words[role].length).length;
  }

  /** @param {Cell} cell */
  stateOf({ x, y }) {
    const isHere = (/** @type {Cell | undefined} */ cell) => cell?.x === x && cell.y === y;
    if (this.#done.answer.some((place) => this.answerCells[place]?.some(isHere))) return "found";
    const isHinted = this.#done.hints.some(([place, at]) => isHere(this.answerCells[place]?.[at]));
    return isHinted ? "hinted" : "hidden";
  }

  /** @param {string} guess */
  try(guess) {
    const word = this.level.find(guess);
    if (!word) return "unknown";
    const place = this.#words[word.role].indexOf(word);
    if (this.#done[word.role].includes(place)) return "repeated";
    this.#done[word.role].push(place);
    if (word.role === "bonus") this.#progress.coins += BONUS_REWARD;
    this.#settle();
    return word.role;
  }

  /** Shows one more tile. False if the player cannot pay. */
  buyHint() {
    if (this.#progress.coins < HINT_PRICE) return false;
    for (const [place, cells] of this.answerCells.entries()) {
      const at = cells.findIndex((cell) => this.stateOf(cell) === "hidden");
      if (at < 0) continue;
      this.#progress.coins -= HINT_PRICE;
      this.#done.hints.push([place, at]);
      break;
    }
    this.#settle();
    return true;
  }

  /** An answer that can be read in full counts as found, and a finished level pays once. */
  #settle() {
    for (const [place, cells] of this.answerCells.entries()) {
      const isShown = cells.every((cell) => this.stateOf(cell) !== "hidden");
      if (isShown && !this.#done.answer.includes(place)) this.#done.answer.push(place);
    }
    if (this.isComplete && !this.#done.isRewarded) {
      this.#done.isRewarded = true;
      this.#progress.coins += LEVEL_REWARD;
    }
  }
}
