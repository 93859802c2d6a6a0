import { listOf, read, textOf, write } from "./storage.js";

const FIRST_COINS = 20;

/**
 * What a player has done in a level. It names words by their text, since an update can move them.
 * @typedef {object} LevelProgress
 * @property {string[]} found Answers and bonus words.
 * @property {[string, number][]} hints An answer, and the place of a tile in it.
 * @property {boolean} isSolved
 */

/** What all languages share. */
export const profile = {
  /** @returns {number} */
  get coins() {
    const coins = read(["coins"]);
    return Number.isSafeInteger(coins) && coins >= 0 ? coins : FIRST_COINS;
  },
  set coins(coins) {
    write(["coins"], coins);
  },

  /** The player's choice in the menu. */
  get language() {
    return textOf(read(["language"]));
  },
  set language(tag) {
    write(["language"], tag ?? null);
  },
};

/** A player's way through one pack. It names levels by their ids, since an update can move them. */
export class Progress {
  #packName;

  /** @param {string} packName */
  constructor(packName) {
    this.#packName = packName;
  }

  /** The level that is being played. */
  get levelId() {
    return textOf(read([this.#packName]));
  }

  set levelId(id) {
    write([this.#packName], id ?? null);
  }

  /** @param {string} levelId @returns {LevelProgress} */
  of(levelId) {
    const saved = read([this.#packName, levelId]);
    return {
      found: listOf(saved?.found),
      hints: listOf(saved?.hints)
        .filter(Array.isArray)
        .map(([word, at]) => [word, at]),
      isSolved: saved?.isSolved === true,
    };
  }

  /** @param {string} levelId @param {LevelProgress | null} done Null erases it. */
  save(levelId, done) {
    write([this.#packName, levelId], done);
  }
}
