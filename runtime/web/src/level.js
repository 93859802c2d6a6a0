import { KIND, LEVEL, MAX_WORDS, SPAN, WHOLE_LEVEL, WORD } from "./abi.js";
import { readAttributes } from "./attributes.js";
import { library } from "./library.js";
import { Word } from "./word.js";

/** @import { File } from "./library.js" */
/** @import { Bytes } from "./types.js" */

/** A wheel of tiles, the words that it spells, and their grid. */
export class Level {
  #file;

  /**
   * Levels come from a `Pack` or from `fromBytes`.
   * @private
   * @param {File} file @param {string} language @param {number} index
   */
  constructor(file, language, index) {
    const lib = library();
    const words = lib.items.reserve(MAX_WORDS * WORD.size);
    const text = lib.read(
      (text) => lib.call.levelpack_level(file.address, index, lib.result, words, MAX_WORDS, text),
      String(index),
    );
    const { view } = lib.heap;
    this.#file = file;
    /** The `level` cell of the input. Save progress by this: it stays when levels are added. */
    this.id = lib.span(text, lib.result + LEVEL.id);
    /** Its place in the pack, from 0. */
    this.index = index;
    this.language = language;
    /** The grid's columns; 0 without a grid. */
    this.width = view.getUint8(lib.result + LEVEL.width);
    this.height = view.getUint8(lib.result + LEVEL.height);
    /** The wheel's tiles in order. A tile may be several characters long. */
    this.letters = readLetters(view, lib.result, text);
    /** @type {Word[]} */
    this.words = [];
    for (let at = 0, count = lib.uint32(lib.result + LEVEL.wordCount); at < count; at++) {
      const address = words + at * WORD.size;
      const value = lib.span(text, address + WORD.text);
      this.words.push(Word.read(this, file, at, value, view, address));
    }
    if (file.hasSpellings) readSpellings(file, index, this.words);
  }

  /** @internal @param {File} file @param {string} language @param {number} index */
  static decode(file, language, index) {
    return new Level(file, language, index);
  }

  /** Reads what `toBytes` wrote, and verifies its checksum. @param {Bytes} bytes */
  static fromBytes(bytes) {
    const file = library().open(KIND.singleLevel, bytes);
    return new Level(file, languageOf(file), 0);
  }

  /** The input's other columns, as typed. */
  get attributes() {
    return readAttributes(this.#file, this.index, WHOLE_LEVEL);
  }

  /** The word whose text is exactly `guess`, or else whose spelling is. @param {string} guess */
  find(guess) {
    const byTiles = this.words.find((word) => word.value === guess);
    if (byTiles || !this.#file.hasSpellings) return byTiles;
    return this.words.find((word) => word.spelling === guess);
  }

  /** The tile in a column and a row, if a word covers it. @param {number} x @param {number} y */
  cell(x, y) {
    for (const word of this.words) {
      const tile = word.tileAt(x, y);
      if (tile !== undefined) return tile;
    }
    return undefined;
  }

  /** The level on its own, with its language, id, spellings and attributes. */
  toBytes() {
    const lib = library();
    for (let length = 0; ; ) {
      const room = lib.items.reserve(length);
      const { address } = this.#file;
      const status = lib.call.levelpack_level_bytes(
        address,
        this.index,
        room,
        lib.items.size,
        lib.number,
      );
      length = lib.uint32(lib.number);
      if (lib.check(status, this.id, "buffer-too-small"))
        return lib.heap.bytes(room, length).slice();
    }
  }
}

/** @internal @param {File} file */
export function languageOf(file) {
  const lib = library();
  return lib.read((text) => lib.call.levelpack_language(file.address, text));
}

/** @param {File} file @param {number} index @param {Word[]} words */
function readSpellings(file, index, words) {
  const lib = library();
  const { text, items } = lib.readList(SPAN.size, (...list) =>
    lib.call.levelpack_spellings(file.address, index, ...list),
  );
  for (const word of words) word.spelling = lib.span(text, items[word.index] ?? 0);
}

/** @param {DataView} view @param {number} level @param {string} text */
function readLetters(view, level, text) {
  const letters = [];
  for (let tile = 0; tile < view.getUint8(level + LEVEL.tileCount); tile++) {
    const start = level + LEVEL.tileStarts + 2 * tile;
    letters.push(text.slice(view.getUint16(start, true), view.getUint16(start + 2, true)));
  }
  return letters;
}
