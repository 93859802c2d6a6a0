// Levelpack's runtime for JavaScript. All decoding happens in levelpack.wasm.

export { Catalog } from "./catalog.js";
export { GameContent } from "./content.js";
export { Level } from "./level.js";
export { init, LevelpackError } from "./library.js";
export { Pack } from "./pack.js";
export { Word } from "./word.js";
