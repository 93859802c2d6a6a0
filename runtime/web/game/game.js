import { Board } from "./board.js";
import { element, elements, setLanguage } from "./dom.js";
import { Puzzle } from "./puzzle.js";
import { Wheel } from "./wheel.js";

/** @import { GameContent, Level } from "../src/levelpack.js" */
/** @import { Progress } from "./progress.js" */

/** Joins the rules to the page. It names every text by its key, and every level by its id. */
export class Game {
  #content;
  #progress;
  #puzzle;
  #board;
  /** @type {{key: string, word?: string} | undefined} */
  #message;

  /** @param {GameContent} content @param {Progress} progress */
  constructor(content, progress) {
    this.#content = content;
    this.#progress = progress;
    this.wheel = new Wheel(element("#wheel"), {
      onChange: () => this.#renderGuess(),
      onSwipe: () => this.submit(),
    });
    [this.#puzzle, this.#board] = this.#lay(this.#savedLevel());
    this.#say("game.welcome");
    content.addEventListener("languagechange", () => this.#play(this.#savedLevel()));
  }

  get isPlaying() {
    return !this.#puzzle.isComplete;
  }

  submit() {
    const word = this.wheel.guess;
    if (!word) return;
    const outcome = this.#puzzle.try(word);
    this.wheel.clear();
    this.#say(outcome === "answer" ? undefined : `guess.${outcome}`, word);
  }

  hint() {
    this.wheel.clear();
    this.#say(this.#puzzle.buyHint() ? undefined : "hint.unaffordable");
  }

  next() {
    this.#advance(this.#puzzle.level.index + 1);
  }

  restart() {
    this.#progress.levels.clear();
    this.#advance(0);
  }

  /** @param {number} index */
  #advance(index) {
    const level = this.#content.levels.level(index);
    this.#progress.levelId = level.id;
    this.#play(level);
  }

  #savedLevel() {
    const { levels } = this.#content;
    const id = this.#progress.levelId;
    return (id === undefined ? undefined : levels.levelById(id)) ?? levels.level(0);
  }

  /** @param {Level} level */
  #play(level) {
    [this.#puzzle, this.#board] = this.#lay(level);
    this.#say("game.welcome");
  }

  /** @param {Level} level @returns {[Puzzle, Board]} */
  #lay(level) {
    const { language } = this.#content;
    setLanguage(document.documentElement, language);
    element("#language-name").textContent = language.name;
    // Levels can be a fallback language's, with a direction of their own.
    for (const part of elements("#board, #wheel, #guess")) {
      setLanguage(part, this.#content.match(level.language) ?? language);
    }
    this.wheel.show(level.letters, level.language);
    const puzzle = new Puzzle(level, this.#progress);
    return [puzzle, new Board(element("#board"), puzzle)];
  }

  /** Ends every move. @param {string | undefined} key @param {string} [word] */
  #say(key, word) {
    const isNewPlayer = this.#puzzle.level.index === 0 && this.#puzzle.foundCount("answer") === 0;
    this.#message = key && (key !== "game.welcome" || isNewPlayer) ? { key, word } : undefined;
    this.#progress.save();
    this.#board.render();
    this.#renderResult();
    this.#renderTexts();
  }

  #renderGuess() {
    element("#guess").textContent = this.wheel.guess;
  }

  #renderResult() {
    const isLast = this.#puzzle.level.index === this.#content.levels.length - 1;
    const advance = element("#advance");
    element("#verdict").dataset.text = isLast ? "game.complete" : "level.complete";
    advance.dataset.text = advance.dataset.action = isLast ? "action.restart" : "action.next";
    element("#result").hidden = this.isPlaying;
    for (const part of elements("#wheel, nav")) part.inert = !this.isPlaying;
    if (!this.isPlaying) advance.focus({ preventScroll: true });
  }

  #renderTexts() {
    const { strings, levels } = this.#content;
    /** @type {Record<string, Record<string, number>>} */
    const values = {
      "level.counter": { level: this.#puzzle.level.index + 1, total: levels.length },
      "words.found": { count: this.#puzzle.foundCount("answer") },
      "words.bonus": { count: this.#puzzle.foundCount("bonus") },
      coins: { count: this.#progress.coins },
    };
    for (const label of elements("[data-text]")) {
      const key = label.dataset.text ?? "";
      label.textContent = strings.format(key, values[key]);
    }
    const { key = "", word = "" } = this.#message ?? {};
    element("#message").dataset.key = key;
    element("#message").textContent = key && strings.format(key, { word });
  }
}
