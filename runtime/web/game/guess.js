import { element } from "./dom.js";
import { reusesTiles } from "./puzzle.js";
import { Wheel } from "./wheel.js";

/** @import { Level } from "../src/levelpack.js" */

/**
 * The word that the player is making. It is in a real text field, so that IMEs and dead keys work.
 * The wheel writes into that field, and lights up the tiles of what is typed.
 */
export class Guess {
  #field = /** @type {HTMLInputElement} */ (element("#guess"));
  /** @type {Level | undefined} */
  #level;

  /** @param {() => void} submit */
  constructor(submit) {
    this.wheel = new Wheel(element("#wheel"), {
      onChoose: (text) => {
        this.#field.value = text;
      },
      onAdd: (text) => {
        this.#field.value += text;
      },
      onSwipe: submit,
    });
    this.#field.addEventListener("input", () => {
      this.wheel.light(this.#field.value, (text) => this.#capitals(text).normalize("NFKD"));
    });
    element("#status").addEventListener("submit", (event) => {
      event.preventDefault();
      submit();
    });
    document.addEventListener("keydown", (event) => this.#keyDown(event, submit));
    document.addEventListener("click", (event) => {
      if (event.pointerType === "mouse") this.#field.focus({ preventScroll: true });
    });
  }

  /** As the field shows it. */
  get text() {
    const text = this.#field.value.replace(/\s/g, "");
    return this.#field.classList.contains("capitals") ? this.#capitals(text) : text;
  }

  /** The level's word with these tiles or this spelling, in any case. */
  get word() {
    const typed = this.#field.value.replace(/\s/g, "").normalize("NFC");
    // Capitals come last, because in them Maße and Masse are the same.
    const matching = (/** @type {(text: string) => string} */ fold) =>
      this.#level?.words.find((word) =>
        [word.value, word.spelling].map(fold).includes(fold(typed)),
      );
    return (
      this.#level?.find(typed) ??
      matching((text) => this.#small(text)) ??
      matching((text) => this.#capitals(text.normalize("NFKC")))
    );
  }

  /** @param {Level} level */
  lay(level) {
    this.#level = level;
    const wheel = level.letters.join("");
    this.#field.classList.toggle("capitals", wheel === this.#capitals(wheel));
    this.wheel.lay(level.letters, reusesTiles(level));
  }

  clear() {
    this.wheel.clear();
  }

  /** An IME starts only in a field that has the focus. On a phone, that would open the keyboard. */
  awaitTyping() {
    if (!matchMedia("(pointer: coarse)").matches) this.#field.focus({ preventScroll: true });
  }

  /** @param {string} text */
  #small(text) {
    return text.toLocaleLowerCase(this.#level?.language);
  }

  /** @param {string} text */
  #capitals(text) {
    return text.toLocaleUpperCase(this.#level?.language);
  }

  /** @param {KeyboardEvent} event @param {() => void} submit */
  #keyDown(event, submit) {
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (isShortcut || event.isComposing || this.#field.inert || element("dialog[open]")) return;
    const { key } = event;
    const isInField = document.activeElement === this.#field;
    const isOnAction = document.activeElement?.matches("[data-action]");
    const isEditing = isInField && this.#field.value !== "";
    const isFromWheel = !isInField && this.#field.value === this.wheel.text;
    if (key === "Escape") this.clear();
    else if (key === "Enter" && this.text && !isInField && !isOnAction) submit();
    else if (key === "Backspace" && isFromWheel) this.wheel.undo();
    else if (key === "ArrowRight" && !isEditing) this.wheel.focusNeighbour(1);
    else if (key === "ArrowLeft" && !isEditing) this.wheel.focusNeighbour(-1);
    else {
      // The browser types a key into whatever has the focus after this event.
      if (/^(\S|Backspace|Dead|Process)$/u.test(key)) this.#field.focus();
      return;
    }
    event.preventDefault();
  }
}
