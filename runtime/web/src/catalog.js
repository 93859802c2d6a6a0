import { ARGUMENT, KIND, LANGUAGE, STRING_INFO } from "./abi.js";
import { library } from "./library.js";

/** One language's UI strings: an `.lcat` file. */
export class Catalog {
  #file;
  /** The testers' mode: each text shows its key, and formatted text says where it fell back. */
  showKeys = false;

  /**
   * Copies the bytes and verifies their checksum, unless they are `trusted`.
   * @param {import("./library.js").Bytes} bytes @param {{trusted?: boolean}} [options]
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
    return library().check(this.#find(key), key, "no-such-key");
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
    const list = writeArguments(given.flatMap(([name, value]) => [name, String(value)]));
    const { levelpack_string_format: format } = lib.call;
    const [file, flags] = [this.#file.address, +this.showKeys];
    return lib.read((text) => format(file, id, flags, list, given.length, text), key);
  }

  /** The text for `ID|original text`, or the original if no string has that id. @param {string} tagged */
  translate(tagged) {
    const lib = library();
    const [input] = lib.write(tagged);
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

  /** @param {string} key */
  #find(key) {
    const lib = library();
    const [text] = lib.write(key);
    return lib.call.levelpack_string_id(this.#file.address, ...text, lib.number);
  }

  /** @param {string} key */
  #idOf(key) {
    const lib = library();
    lib.check(this.#find(key), key);
    return lib.heap.view.getBigUint64(lib.number, true);
  }
}

/** The language that the last call described. @param {string} text */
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
 * @param {string[]} texts Names and values, in turns.
 */
function writeArguments(texts) {
  const lib = library();
  const size = (texts.length / 2) * ARGUMENT.size;
  const list = lib.items.reserve(size);
  const places = lib.write(...texts);
  lib.heap.bytes(list, size).fill(0);
  places.forEach(([address, length], at) => {
    const argument = list + (at >> 1) * ARGUMENT.size;
    const { view } = lib.heap;
    view.setUint32(argument + (at % 2 ? ARGUMENT.text : ARGUMENT.name), address, true);
    view.setUint32(argument + (at % 2 ? ARGUMENT.textLength : ARGUMENT.nameLength), length, true);
  });
  return list;
}
