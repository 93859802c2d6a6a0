import { Board } from "./board.js";
import { element, elements, setLanguage } from "./dom.js";
import { Guess } from "./guess.js";
import { carryOverOldLevels } from "./old-save.js";
import { Progress, profile } from "./progress.js";
import { Puzzle } from "./puzzle.js";

/** @import { Level } from "../src/levelpack.js" */
/** @import { Edition, Values } from "./edition.js" */

/** Joins the rules to the page. It names every text by its key, and every level by its id. */
export class Game {
  guess = new Guess(() => this.submit());
  #board = new Board();
  #progress;
  #level;

  /** @param {Edition} edition */
  constructor(edition) {
    this.edition = edition;
    this.#progress = new Progress(edition.packName);
    this.#level = edition.levels.level(0);
    element("main").hidden = false;
    this.open(edition);
  }

  /** Goes on where the player left this language. @param {Edition} edition */
  open(edition) {
    this.edition = edition;
    this.#progress = new Progress(edition.packName);
    carryOverOldLevels(edition, this.#progress);
    setLanguage(document.documentElement, edition.language);
    for (const part of elements("#board, #wheel, #guess"))
      setLanguage(part, edition.levelsLanguage);
    element("#language-name").textContent = edition.language.name;
    this.#lay(this.#savedLevel() ?? this.#unsolvedFrom(0) ?? edition.levels.level(0));
  }

  /** Shows what is saved. */
  refresh() {
    const saved = this.#savedLevel();
    if (saved && saved.id !== this.#level.id) this.#lay(saved);
    else this.#render();
  }

  submit() {
    const { text, word } = this.guess;
    this.guess.clear();
    if (!text) return;
    const outcome = word ? this.#puzzle().try(word) : "unknown";
    this.#say(`guess.${outcome}`, { word: word?.spelling ?? text });
    this.refresh();
  }

  hint() {
    this.guess.clear();
    this.#say(this.#puzzle().buyHint() ? "" : "hint.unaffordable");
    this.refresh();
  }

  next() {
    const saved = this.#savedLevel() ?? this.#level;
    // Unless another tab has moved on already.
    if (saved.id === this.#level.id) this.#progress.levelId = (this.#nextLevel() ?? saved).id;
    this.refresh();
  }

  restart() {
    const { levels } = this.edition;
    for (const level of levels) this.#progress.save(level.id, null);
    this.#progress.levelId = levels.level(0).id;
    this.#lay(levels.level(0));
  }

  #puzzle() {
    return new Puzzle(this.#level, this.#progress);
  }

  #savedLevel() {
    const id = this.#progress.levelId;
    return id === undefined ? undefined : this.edition.levels.levelById(id);
  }

  #nextLevel() {
    return this.#unsolvedFrom(this.#level.index + 1);
  }

  /** It goes round, since an update may have put levels behind the player. @param {number} start */
  #unsolvedFrom(start) {
    const { levels } = this.edition;
    for (let step = 0; step < levels.length; step++) {
      const level = levels.level((start + step) % levels.length);
      if (!this.#progress.of(level.id).isSolved) return level;
    }
    return undefined;
  }

  /** @param {Level} level */
  #lay(level) {
    this.#level = level;
    this.#board.lay(level);
    this.guess.lay(level);
    const isNewPlayer = level.index === 0 && this.#puzzle().foundCount("answer") === 0;
    this.#say(isNewPlayer ? "game.welcome" : "");
    this.#render();
    this.guess.awaitTyping();
  }

  /** @param {string} key Empty for silence. @param {Values} [values] */
  #say(key, values) {
    const message = element("#message");
    message.dataset.key = key;
    message.textContent = "";
    if (key) this.edition.texts.show(message, key, values);
  }

  #render() {
    const { texts, levels } = this.edition;
    const puzzle = this.#puzzle();
    this.#board.render(puzzle, texts);
    this.#renderResult(puzzle.isComplete);
    /** @type {Record<string, Values>} */
    const values = {
      "level.counter": { level: this.#level.index + 1, total: levels.length },
      "words.found": { count: puzzle.foundCount("answer") },
      "words.bonus": { count: puzzle.foundCount("bonus") },
      coins: { count: profile.coins },
    };
    for (const label of elements("[data-text]")) {
      const key = label.dataset.text ?? "";
      texts.show(label, key, values[key]);
    }
  }

  /** @param {boolean} isComplete */
  #renderResult(isComplete) {
    const isEnd = isComplete && !this.#nextLevel();
    const [result, verdict, advance] = [
      element("#result"),
      element("#verdict"),
      element("#advance"),
    ];
    const isNews = isComplete && result.hidden;
    verdict.dataset.text = isEnd ? "game.complete" : "level.complete";
    advance.dataset.text = advance.dataset.action = isEnd ? "action.restart" : "action.next";
    result.hidden = !isComplete;
    for (const part of elements("#guess, #keyboard, #wheel, nav")) part.inert = isComplete;
    // One Enter too many may go to the next level, but must not start over.
    if (isNews) (isEnd ? verdict : advance).focus({ preventScroll: true });
  }
}
