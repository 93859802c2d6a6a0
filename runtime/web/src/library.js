import { FILE, LEVEL, TEXT, UTF16 } from "./abi.js";
import { LevelpackError, STATUSES } from "./errors.js";
import { Heap, Scratch } from "./heap.js";

/** @import { Exports } from "./abi.js" */
/** @import { Bytes } from "./types.js" */
/** @typedef {(typeof STATUSES)[number]} Status */

const encoder = new TextEncoder();
const CHUNK = 8192;
export const MAX_UTF8_PER_UNIT = 3;

/** The WebAssembly instance, and the ways of passing values through its memory. */
class Library {
  #text;
  #textStruct;
  #finalizer;

  /** @param {Exports} exports */
  constructor(exports) {
    this.call = exports;
    this.heap = new Heap(exports.memory);
    /** Where a call writes its struct. A level's is the largest. */
    this.result = this.heap.allocate(LEVEL.size);
    /** Where a call writes a count, an index or an id. */
    this.number = this.heap.allocate(8);
    /** Where a call writes a list. */
    this.items = new Scratch(this.heap, 4096);
    /** Where a call reads its texts. */
    this.input = new Scratch(this.heap, 1024);
    this.#text = new Scratch(this.heap, 16384);
    this.#textStruct = this.heap.allocate(TEXT.size);
    this.#finalizer = new FinalizationRegistry((/** @type {[number, number]} */ block) =>
      this.heap.release(...block),
    );
  }

  /** @param {number} address */
  uint32(address) {
    return this.heap.view.getUint32(address, true);
  }

  /** The piece of `text` that a span names. @param {string} text @param {number} address */
  span(text, address) {
    const start = this.uint32(address);
    return text.slice(start, start + this.uint32(address + 4));
  }

  /** Passes a text in as UTF-8, and gives its address and length. @param {string} text */
  write(text) {
    const address = this.input.reserve(MAX_UTF8_PER_UNIT * text.length);
    return /** @type {const} */ ([address, this.encode(text, address)]);
  }

  /** Writes UTF-8 where there is room for it, and gives its length. @param {string} text @param {number} address */
  encode(text, address) {
    const room = this.heap.bytes(address, MAX_UTF8_PER_UNIT * text.length);
    return encoder.encodeInto(text, room).written;
  }

  /**
   * Makes a call that writes text, again with more room if it asks for that.
   * @param {(text: number) => number} call
   * @param {string} [subject] For the error's message.
   */
  read(call, subject) {
    for (;;) {
      const { view } = this.heap;
      view.setUint32(this.#textStruct + TEXT.units, this.#text.address, true);
      view.setUint32(this.#textStruct + TEXT.encoding, UTF16, true);
      view.setUint32(this.#textStruct + TEXT.capacity, this.#text.size / 2, true);
      const fitted = this.check(call(this.#textStruct), subject, "buffer-too-small");
      const length = this.uint32(this.#textStruct + TEXT.length);
      if (fitted) return this.#decode(length);
      this.#text.reserve(2 * length);
    }
  }

  /**
   * The same for a call that also fills a list, and gives the address of each item.
   * @param {number} itemSize
   * @param {(items: number, capacity: number, count: number, text: number) => number} call
   */
  readList(itemSize, call) {
    let count = 0;
    const text = this.read((textStruct) => {
      const items = this.items.reserve(count * itemSize);
      const status = call(items, Math.floor(this.items.size / itemSize), this.number, textStruct);
      count = this.uint32(this.number);
      return status;
    });
    const items = Array.from({ length: count }, (_, at) => this.items.address + at * itemSize);
    return { text, items };
  }

  /**
   * False for the one failure that the caller expects. Any other throws.
   * @param {number} status @param {string} [subject] @param {Status} [expected]
   */
  check(status, subject, expected) {
    if (status === 0) return true;
    const name = STATUSES[status] ?? "corrupt";
    if (name === expected) return false;
    throw this.error(name, subject);
  }

  /** @param {Status} status @param {string} [subject] */
  error(status, subject) {
    const address = this.call.levelpack_status_text(STATUSES.indexOf(status));
    const rest = new Uint8Array(this.heap.view.buffer, address);
    const reason = new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
    return new LevelpackError(status, subject === undefined ? reason : `${reason} (${subject})`);
  }

  /**
   * Copies a file in and opens it. Its memory is freed once the result has been collected.
   * @param {number} kind @param {Bytes} source @param {boolean} [trusted]
   * @returns {File}
   */
  open(kind, source, trusted = false) {
    const bytes = bytesOf(source);
    const size = FILE.size + bytes.length;
    const address = this.heap.allocate(size);
    this.heap.bytes(address + FILE.size, bytes.length).set(bytes);
    const status = this.call.levelpack_open(
      address,
      kind,
      address + FILE.size,
      bytes.length,
      +trusted,
    );
    if (STATUSES[status] !== "ok") {
      this.heap.release(address, size);
      this.check(status, this.#versions(address));
    }
    const isPack = this.call.levelpack_has_spellings(address, this.number) === 0;
    const hasSpellings = isPack && this.uint32(this.number) !== 0;
    const file = { address, count: this.uint32(address + FILE.count), hasSpellings };
    this.#finalizer.register(file, [address, size]);
    return file;
  }

  /** @param {number} file */
  #versions(file) {
    const found = this.heap.view.getUint16(file + FILE.foundVersion, true);
    const supported = this.heap.view.getUint16(file + FILE.supportedVersion, true);
    return supported ? `it has ${found}, and this runtime reads up to ${supported}` : undefined;
  }

  /** A `TextDecoder` would cost more than the rest of a call. @param {number} length */
  #decode(length) {
    let text = "";
    for (let at = 0; at < length; at += CHUNK) {
      const units = this.heap.units(this.#text.address + 2 * at, Math.min(CHUNK, length - at));
      text += Reflect.apply(String.fromCharCode, null, units);
    }
    return text;
  }
}

/** @typedef {{readonly address: number, readonly count: number, readonly hasSpellings: boolean}} File */

/** @param {Bytes} source */
export function bytesOf(source) {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (!ArrayBuffer.isView(source)) throw new TypeError("Expected a Uint8Array or an ArrayBuffer.");
  return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
}

/** @type {Library | undefined} */
let loaded;
/** @type {Promise<void> | undefined} */
let loading;

/** The library that `init` loaded. */
export function library() {
  if (!loaded) throw new Error("Levelpack is not loaded yet: await init() first.");
  return loaded;
}

/** Calls that overlap share one attempt, and a failed one is forgotten. @param {() => Promise<void>} load */
export function loadOnce(load) {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {ArrayBuffer | ArrayBufferView} bytes */
export async function instantiate(bytes) {
  const { instance } = await WebAssembly.instantiate(/** @type {BufferSource} */ (bytes));
  loaded = new Library(/** @type {Exports} */ (instance.exports));
}
