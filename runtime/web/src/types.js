// The plain values that the API takes and gives.

/** @typedef {Uint8Array | ArrayBuffer} Bytes */

/**
 * Gives the bytes of a build's file, such as `daily/en.lpak`.
 * @typedef {(path: string) => Promise<Bytes>} Load
 */

/**
 * @typedef {object} Language
 * @property {string} tag The BCP 47 tag, such as `pt-BR`.
 * @property {string} name What the language calls itself, such as `Deutsch`.
 * @property {boolean} isRightToLeft
 * @property {Map<string, string>} packs Each pack's path by its subfolder. The main one is under "".
 * @property {Map<string, string>} catalogs The same for its catalogs.
 */

/** @typedef {{path: string, size: number, checksum: string}} ListedFile */

export {};
