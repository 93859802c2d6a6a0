import { ALL_LANGUAGES, ENTRY, KIND, LISTED_FILE } from "./abi.js";
import { readLanguage } from "./catalog.js";
import { STATUSES } from "./errors.js";
import { bytesOf, library } from "./library.js";

/** @import { File } from "./library.js" */
/** @import { Bytes, Language, ListedFile } from "./types.js" */

export const MANIFEST_PATH = "manifest.lman";

/** A build's list of languages and files. The library does the matching. */
export class Manifest {
  #file;

  /** @param {Bytes} bytes */
  constructor(bytes) {
    const lib = library();
    const file = lib.open(KIND.manifest, bytes);
    this.#file = file;
    this.languages = Array.from({ length: file.count }, (_, at) => readEntry(file, at));
    lib.check(lib.call.levelpack_manifest_version(file.address, lib.number));
    this.version = Number(lib.heap.view.getBigUint64(lib.number, true));
  }

  /** @param {string} locale */
  match(locale) {
    const lib = library();
    const text = lib.write(locale);
    const status = lib.call.levelpack_manifest_match(this.#file.address, ...text, lib.number);
    const isFound = lib.check(status, locale, "no-such-language");
    return isFound ? this.languages[lib.uint32(lib.number)] : undefined;
  }

  /**
   * The match for the first locale that has one, or else the default language.
   * @param {readonly (string | null | undefined)[]} locales
   */
  choose(locales) {
    const chosen = locales.find((locale) => locale && this.match(locale));
    if (chosen) return this.match(chosen);
    const lib = library();
    lib.check(lib.call.levelpack_manifest_default(this.#file.address, lib.number));
    return this.languages[lib.uint32(lib.number)];
  }

  /** @param {Language} language @param {string} name */
  asset(language, name) {
    const lib = library();
    const index = this.languages.indexOf(language);
    let isFound = true;
    const path = lib.read((text) => {
      const status = lib.call.levelpack_manifest_asset(
        this.#file.address,
        index,
        ...lib.write(name),
        text,
      );
      isFound = STATUSES[status] !== "no-such-key";
      return isFound ? status : 0;
    });
    return isFound ? path : undefined;
  }

  /** A file's checksum in hexadecimal. A manifest of format 1 has none. @param {string} path */
  checksum(path) {
    const lib = library();
    const text = lib.write(path);
    const status = lib.call.levelpack_manifest_checksum(this.#file.address, ...text, lib.number);
    return lib.check(status, path, "no-such-key") ? hexadecimalAt(lib.number) : undefined;
  }

  /**
   * The files that `bundled` lacks or has with other bytes, for one language or for all.
   * @param {Manifest} bundled @param {Language} [language]
   * @returns {ListedFile[]}
   */
  changes(bundled, language) {
    const lib = library();
    const index = language ? this.languages.indexOf(language) : ALL_LANGUAGES;
    const { text, items } = lib.readList(LISTED_FILE.size, (...list) =>
      lib.call.levelpack_manifest_changes(
        this.#file.address,
        bundled.#file.address,
        index,
        ...list,
      ),
    );
    return items.map((at) => ({
      path: lib.span(text, at + LISTED_FILE.path),
      size: lib.uint32(at + LISTED_FILE.fileSize),
      checksum: hexadecimalAt(at + LISTED_FILE.checksum),
    }));
  }

  /** Gives `source` back if it is the file listed at `path`. @param {string} path @param {Bytes} source */
  verified(path, source) {
    const lib = library();
    const bytes = bytesOf(source);
    const text = lib.write(path);
    const address = lib.heap.allocate(bytes.length);
    lib.heap.bytes(address, bytes.length).set(bytes);
    const status = lib.call.levelpack_manifest_verify(
      this.#file.address,
      ...text,
      address,
      bytes.length,
    );
    lib.heap.release(address, bytes.length);
    lib.check(status);
    return source;
  }
}

/** @param {number} address */
function hexadecimalAt(address) {
  return library().heap.view.getBigUint64(address, true).toString(16).padStart(16, "0");
}

/** @param {File} manifest @param {number} index @returns {Language} */
function readEntry(manifest, index) {
  const lib = library();
  const { text, items } = lib.readList(ENTRY.size, (...list) =>
    lib.call.levelpack_manifest_language(manifest.address, index, lib.result, ...list),
  );
  /** @param {number} kind */
  const pathsOf = (kind) =>
    new Map(
      items
        .filter((at) => lib.uint32(at + ENTRY.kind) === kind)
        .map((at) => [lib.span(text, at + ENTRY.group), lib.span(text, at + ENTRY.path)]),
    );
  return { ...readLanguage(text), packs: pathsOf(KIND.pack), catalogs: pathsOf(KIND.catalog) };
}
