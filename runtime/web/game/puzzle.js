import { profile } from "./progress.js";

/** @import { Level, Word } from "../src/levelpack.js" */
/** @import { Progress } from "./progress.js" */

const HINT_PRICE = 5;
const BONUS_REWARD = 2;
const LEVEL_REWARD = 5;

/** A name for each cell of a word. Words that cross have one in common. @param {Word} word */
function cellsOf(word) {
  if (word.direction === "none") return word.tiles.map((_, at) => `${word.index}:${at}`);
  return word.cells.map(({ x, y }) => `${x},${y}`);
}

/** Whether a word needs a tile more often than the wheel has it, as in Spelling Bee. @param {Level} level */
export function reusesTiles({ words, letters }) {
  const count = (/** @type {string[]} */ tiles, /** @type {string} */ tile) =>
    tiles.filter((other) => other === tile).length;
  return words.some(({ tiles }) => tiles.some((tile) => count(tiles, tile) > count(letters, tile)));
}

/** The rules: one level, and what the player has done in it. Make a new one for each move. */
export class Puzzle {
  #level;
  #progress;
  #done;
  /** The cells that show their tiles. @type {Map<string | undefined, "found" | "hinted">} */
  #shown = new Map();

  /** @param {Level} level @param {Progress} progress */
  constructor(level, progress) {
    this.#level = level;
    this.#progress = progress;
    this.#done = progress.of(level.id);
    this.answers = level.words.filter((word) => word.role === "answer");
    this.#showCells();
    // An update may have taken away the last answer that was missing.
    if (this.isComplete && !this.#done.isSolved) this.#save();
  }

  get isComplete() {
    return this.answers.every((word) => this.isFound(word));
  }

  /** @param {Word} word */
  isFound(word) {
    return this.#done.found.includes(word.value);
  }

  /** @param {Word["role"]} role */
  foundCount(role) {
    return this.#level.words.filter((word) => word.role === role && this.isFound(word)).length;
  }

  /** The state of each of an answer's cells. @param {Word} word */
  statesOf(word) {
    return cellsOf(word).map((cell) => this.#shown.get(cell) ?? "hidden");
  }

  /** @param {Word} word */
  try(word) {
    if (this.isFound(word)) return "repeated";
    this.#done.found.push(word.value);
    if (word.role === "bonus") profile.coins += BONUS_REWARD;
    this.#save();
    return word.role;
  }

  /** Shows one more tile. False if the player cannot pay. */
  buyHint() {
    if (profile.coins < HINT_PRICE) return false;
    const word = this.answers.find((word) => this.statesOf(word).includes("hidden"));
    if (word) {
      profile.coins -= HINT_PRICE;
      this.#done.hints.push([word.value, this.statesOf(word).indexOf("hidden")]);
      this.#save();
    }
    return true;
  }

  /** An answer that can be read in full counts as found. */
  #showCells() {
    const showFound = () => {
      const found = this.answers.filter((word) => this.isFound(word));
      for (const cell of found.flatMap(cellsOf)) this.#shown.set(cell, "found");
    };
    for (const [text, at] of this.#done.hints) {
      const word = this.answers.find((word) => word.value === text);
      if (word) this.#shown.set(cellsOf(word)[at], "hinted");
    }
    showFound();
    for (const word of this.answers) {
      const isReadable = !this.statesOf(word).includes("hidden");
      if (isReadable && !this.isFound(word)) this.#done.found.push(word.value);
    }
    showFound();
  }

  /** A finished level pays once. */
  #save() {
    this.#showCells();
    if (this.isComplete && !this.#done.isSolved) {
      this.#done.isSolved = true;
      profile.coins += LEVEL_REWARD;
    }
    this.#progress.save(this.#level.id, this.#done);
    this.#progress.levelId ??= this.#level.id;
  }
}
