// The numbers and signatures of levelpack.h, as they are on wasm32. Its statuses are in errors.js.

export const KIND = { pack: 1, singleLevel: 2, catalog: 3, manifest: 4 };
export const UTF16 = 16;
export const TEXT_ARGUMENT = 0;
export const WHOLE_LEVEL = 0xffffffff;
export const ALL_LANGUAGES = 0xffffffff;
export const MAX_WORDS = 4095;

// Each struct's size, and the offsets of its fields.
export const FILE = { size: 2048, count: 0, foundVersion: 4, supportedVersion: 6 };
export const TEXT = { size: 16, units: 0, encoding: 4, capacity: 8, length: 12 };
export const LEVEL = {
  size: 52,
  id: 0,
  wordCount: 8,
  tileStarts: 12,
  tileCount: 46,
  width: 47,
  height: 48,
};
export const WORD = {
  size: 24,
  tiles: 0,
  text: 8,
  direction: 16,
  role: 17,
  x: 18,
  y: 19,
  tileCount: 20,
};
export const SPAN = { size: 8 };
export const ATTRIBUTE = { size: 16, name: 0, value: 8 };
export const LANGUAGE = { size: 20, tag: 0, name: 8, isRightToLeft: 16 };
export const ENTRY = { size: 20, group: 0, path: 8, kind: 16 };
export const LISTED_FILE = { size: 24, checksum: 0, fileSize: 8, path: 16 };
export const STRING_INFO = { size: 24, language: 8, isFallback: 16 };
export const ARGUMENT = { size: 32, kind: 12, nameLength: 16, textLength: 20, name: 24, text: 28 };

/** @typedef {(...numbers: number[]) => number} Call */
/** @typedef {(catalog: number, id: bigint, ...numbers: number[]) => number} StringCall */

/**
 * @typedef {{memory: WebAssembly.Memory}
 *   & Record<`levelpack_${"open" | "language" | "status_text" | "attributes"}`, Call>
 *   & Record<`levelpack_${"has_spellings" | "spellings"}`, Call>
 *   & Record<`levelpack_level${"" | "_index" | "_bytes"}`, Call>
 *   & Record<`levelpack_manifest_${"match" | "default" | "language"}`, Call>
 *   & Record<`levelpack_manifest_${"version" | "asset" | "checksum" | "changes" | "verify"}`, Call>
 *   & Record<`levelpack_${"catalog_language" | "string_id" | "string_translate"}`, Call>
 *   & Record<`levelpack_string${"" | "_format" | "_info"}`, StringCall>} Exports
 */
