import { ARGUMENT, KIND, LANGUAGE, STRING_INFO, TEXT_ARGUMENT } from "./abi.js";
import { library, MAX_UTF8_PER_UNIT } from "./library.js";

/** One language's UI strings: an `.lcat` file. */
export class Catalog {
  #file;
  /** @type {Map<string, bigint>} The keys used so far: passing one in costs more than the rest of a call. */
  #ids = new Map();
  /** The testers' mode: each text shows its key, and formatted text says where it fell back. */
  showKeys = false;

  /**
   * Copies the bytes and verifies their checksum, unless they are `trusted`.
   * @param {import("./types.js").Bytes} bytes @param {{trusted?: boolean}} [options]
   */
  constructor(bytes, { trusted } = {}) {
    const lib = library();
    const file = lib.open(KIND.catalog, bytes, trusted);
    const { tag, name, isRightToLeft } = readLanguage(
      lib.read((text) => lib.call.levelpack_catalog_language(file.address, lib.result, text)),
    );
    this.#file = file;
    this.language = tag;
    /** What the language calls itself, such as `Deutsch`. */
    this.languageName = name;
    this.isRightToLeft = isRightToLeft;
    /** The number of strings. */
    this.size = file.count;
  }

  /** Whether a string has this key. The other methods throw if none does. @param {string} key */
  has(key) {
    return this.#find(key) !== undefined;
  }

  /** A string's text. One with arguments comes as its pattern. @param {string} key */
  get(key) {
    const lib = library();
    const id = this.#idOf(key);
    return lib.read((text) =>
      lib.call.levelpack_string(this.#file.address, id, +this.showKeys, text),
    );
  }

  /**
   * A string with its arguments filled in. A number with fixed decimals is text: `n.toFixed(2)`.
   * @param {string} key
   * @param {Record<string, string | number | bigint> | (string | number | bigint)[]} [values]
   */
  format(key, values = {}) {
    const lib = library();
    const id = this.#idOf(key);
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    const list = writeArguments(given.map(([name, value]) => [name, String(value)]));
    const { levelpack_string_format: format } = lib.call;
    const [file, flags] = [this.#file.address, +this.showKeys];
    return lib.read((text) => format(file, id, flags, list, given.length, text), key);
  }

  /** The text for `ID|original text`, or the original if no string has that id. @param {string} tagged */
  translate(tagged) {
    const lib = library();
    const input = lib.write(tagged);
    return lib.read((text) =>
      lib.call.levelpack_string_translate(this.#file.address, ...input, +this.showKeys, text),
    );
  }

  /** The language that a string's text is really in, and whether that is another. @param {string} key */
  origin(key) {
    const lib = library();
    const id = this.#idOf(key);
    const text = lib.read((text) =>
      lib.call.levelpack_string_info(this.#file.address, id, lib.result, text),
    );
    return {
      language: lib.span(text, lib.result + STRING_INFO.language),
      isFallback: lib.uint32(lib.result + STRING_INFO.isFallback) !== 0,
    };
  }

  /** Undefined if no string has the key. @param {string} key */
  #find(key) {
    let id = this.#ids.get(key);
    if (id !== undefined) return id;
    const lib = library();
    const status = lib.call.levelpack_string_id(this.#file.address, ...lib.write(key), lib.number);
    if (!lib.check(status, key, "no-such-key")) return undefined;
    id = lib.heap.view.getBigUint64(lib.number, true);
    this.#ids.set(key, id);
    return id;
  }

  /** @param {string} key */
  #idOf(key) {
    const id = this.#find(key);
    if (id === undefined) throw library().error("no-such-key", key);
    return id;
  }
}

/** The language that the last call described. @internal @param {string} text */
export function readLanguage(text) {
  const lib = library();
  return {
    tag: lib.span(text, lib.result + LANGUAGE.tag),
    name: lib.span(text, lib.result + LANGUAGE.name),
    isRightToLeft: lib.uint32(lib.result + LANGUAGE.isRightToLeft) !== 0,
  };
}

/**
 * Every value goes in as text, which the library reads as a number where it wants one.
 * @param {[string, string][]} pairs Names and values.
 */
function writeArguments(pairs) {
  const lib = library();
  const list = lib.items.reserve(pairs.length * ARGUMENT.size);
  const units = pairs.reduce((sum, [name, value]) => sum + name.length + value.length, 0);
  let end = lib.input.reserve(MAX_UTF8_PER_UNIT * units);
  const { view } = lib.heap;
  /** @param {string} text @param {number} pointer @param {number} length Where those two go. */
  const put = (text, pointer, length) => {
    const written = lib.encode(text, end);
    view.setUint32(pointer, end, true);
    view.setUint32(length, written, true);
    end += written;
  };
  pairs.forEach(([name, value], index) => {
    const at = list + index * ARGUMENT.size;
    view.setUint32(at + ARGUMENT.kind, TEXT_ARGUMENT, true);
    put(name, at + ARGUMENT.name, at + ARGUMENT.nameLength);
    put(value, at + ARGUMENT.text, at + ARGUMENT.textLength);
  });
  return list;
}
