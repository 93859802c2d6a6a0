import { KIND, WHOLE_LEVEL } from "./abi.js";
import { readAttributes } from "./attributes.js";
import { Level, languageOf } from "./level.js";
import { library } from "./library.js";

/** WebAssembly would take NaN, 0.5 and 2 ** 32 for 0. @param {number} index */
function checked(index) {
  if (index !== index >>> 0) throw library().error("no-such-level", String(index));
  return index;
}

/** One language's levels: an `.lpak` file. */
export class Pack {
  #file;

  /**
   * Copies the bytes and verifies their checksum, unless they are `trusted`.
   * @param {import("./types.js").Bytes} bytes @param {{trusted?: boolean}} [options]
   */
  constructor(bytes, { trusted } = {}) {
    this.#file = library().open(KIND.pack, bytes, trusted);
    /** The BCP 47 tag, such as `pt-BR`. */
    this.language = languageOf(this.#file);
    /** The number of levels. */
    this.length = this.#file.count;
  }

  /** Decodes the level at an index, from 0. @param {number} index */
  level(index) {
    return Level.decode(this.#file, this.language, checked(index));
  }

  /** The attributes of the level at an index. It decodes no words. @param {number} index */
  attributes(index) {
    return readAttributes(this.#file, checked(index), WHOLE_LEVEL);
  }

  /** Decodes the level whose `level` cell was `id`, if there is one. @param {string} id */
  levelById(id) {
    const index = this.indexOf(id);
    return index < 0 ? undefined : this.level(index);
  }

  /** The index of the level whose `level` cell was `id`, or -1. @param {string} id */
  indexOf(id) {
    const lib = library();
    const text = lib.write(String(id));
    const status = lib.call.levelpack_level_index(this.#file.address, ...text, lib.number);
    return lib.check(status, id, "no-such-level") ? lib.uint32(lib.number) : -1;
  }

  *[Symbol.iterator]() {
    for (let index = 0; index < this.length; index++) yield this.level(index);
  }
}
