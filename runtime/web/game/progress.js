const STORAGE_KEY = "levelpack-word-wheel";
const FIRST_COINS = 20;

/**
 * What a player has done in a level. It holds places and no text, so it carries over to the level
 * with the same id in every other language.
 * @typedef {object} LevelProgress
 * @property {number[]} answer Places among the level's answers.
 * @property {number[]} bonus Places among its bonus words.
 * @property {[number, number][]} hints The place of an answer, and of a tile in it.
 * @property {boolean} isRewarded
 */

/** What is kept between visits. */
export class Progress {
  coins = FIRST_COINS;
  /** @type {string | undefined} */
  levelId;
  /** The player's choice in the menu. @type {string | undefined} */
  language;
  /** By level id. @type {Map<string, LevelProgress>} */
  levels = new Map();

  constructor() {
    try {
      const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
      Object.assign(this, saved, { levels: new Map(saved.levels) });
    } catch {
      // Storage is off or unreadable, so this is a new game.
    }
  }

  /** @param {string} levelId */
  of(levelId) {
    const done = this.levels.get(levelId) ?? {
      answer: [],
      bonus: [],
      hints: [],
      isRewarded: false,
    };
    this.levels.set(levelId, done);
    return done;
  }

  save() {
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...this, levels: [...this.levels] }));
    } catch {
      // Storage is off or full, so progress lasts for this visit.
    }
  }
}
