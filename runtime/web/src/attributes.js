import { ATTRIBUTE } from "./abi.js";
import { library } from "./library.js";

/** @param {import("./library.js").File} file @param {number} level @param {number} word */
export function readAttributes(file, level, word) {
  const lib = library();
  const { text, items } = lib.readList(ATTRIBUTE.size, (...list) =>
    lib.call.levelpack_attributes(file.address, level, word, ...list),
  );
  return new Map(
    items.map((at) => [lib.span(text, at + ATTRIBUTE.name), lib.span(text, at + ATTRIBUTE.value)]),
  );
}
