import { WORD } from "./abi.js";
import { readAttributes } from "./attributes.js";

/** @import { Level } from "./level.js" */
/** @import { File } from "./library.js" */

const DIRECTIONS = /** @type {const} */ (["horizontal", "vertical", "none"]);

/** One word of a `Level`. */
export class Word {
  #level;
  #file;
  #firstTiles;
  #lastTiles;
  #tileCount;

  /**
   * @private
   * @param {Level} level @param {File} file @param {number} index @param {string} value
   * @param {DataView} view @param {number} address
   */
  constructor(level, file, index, value, view, address) {
    this.#level = level;
    this.#file = file;
    this.#firstTiles = view.getInt32(address + WORD.tiles, true);
    this.#lastTiles = view.getInt32(address + WORD.tiles + 4, true);
    this.#tileCount = view.getUint8(address + WORD.tileCount);
    /** Its tiles, joined. */
    this.value = value;
    /** The word as it was written, in the wheel's case: `CAFÉ` for the tiles `CAFE`. */
    this.spelling = value;
    /** Its place among the level's words, from 0. */
    this.index = index;
    this.direction = DIRECTIONS[view.getUint8(address + WORD.direction)] ?? "none";
    /** The first tile's column and row, from 0 at the top. Both are 0 outside the grid. */
    this.x = view.getUint8(address + WORD.x);
    this.y = view.getUint8(address + WORD.y);
    /** @type {"answer" | "bonus"} */
    this.role = view.getUint8(address + WORD.role) ? "bonus" : "answer";
  }

  /**
   * @internal
   * @param {Level} level @param {File} file @param {number} index @param {string} value
   * @param {DataView} view @param {number} address
   */
  static read(level, file, index, value, view, address) {
    return new Word(level, file, index, value, view, address);
  }

  /** Its tiles, in reading order. */
  get tiles() {
    const tiles = [];
    for (let position = 0; position < this.#tileCount; position++) tiles.push(this.#tile(position));
    return tiles;
  }

  /** Its tile in a column and a row, if it covers that cell. @param {number} x @param {number} y */
  tileAt(x, y) {
    let position = -1;
    if (this.direction === "horizontal" && y === this.y) position = x - this.x;
    if (this.direction === "vertical" && x === this.x) position = y - this.y;
    const covers = Number.isInteger(position) && position >= 0 && position < this.#tileCount;
    return covers ? this.#tile(position) : undefined;
  }

  /** The cells that it covers: none, if it is not in the grid. */
  get cells() {
    if (this.direction === "none") return [];
    const [right, down] = this.direction === "horizontal" ? [1, 0] : [0, 1];
    return this.tiles.map((tile, at) => ({ x: this.x + right * at, y: this.y + down * at, tile }));
  }

  /** The columns that were packed for each word. @returns {Map<string, string>} */
  get attributes() {
    return readAttributes(this.#file, this.#level.index, this.index);
  }

  /** @param {number} position @returns {string} */
  #tile(position) {
    const eight = position < 8 ? this.#firstTiles : this.#lastTiles;
    return this.#level.letters[(eight >> (4 * (position % 8))) & 15] ?? "";
  }
}
