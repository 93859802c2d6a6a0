// Levelpack's runtime for JavaScript. All decoding happens in levelpack.wasm.

export { Catalog } from "./catalog.js";
export { GameContent } from "./content.js";
export { LevelpackError } from "./errors.js";
export { init } from "./init.js";
export { Level } from "./level.js";
export { Pack } from "./pack.js";
export { Word } from "./word.js";

/** @typedef {import("./types.js").Bytes} Bytes */
/** @typedef {import("./types.js").Language} Language */
/** @typedef {import("./types.js").ListedFile} ListedFile */
/** @typedef {import("./types.js").Load} Load */
/** @typedef {import("./errors.js").Status} Status */
