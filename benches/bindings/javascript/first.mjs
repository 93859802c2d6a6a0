// Usage: WASM PACK JSON. Prints the milliseconds to a first level, in a process that has run nothing.

import { readFileSync } from "node:fs";
import { init, Pack } from "../../../runtime/web/src/levelpack.js";

const [wasm, bytes, json] = process.argv.slice(2).map((path) => readFileSync(path));
const text = String(json);
// Node.js loads `performance` when it is first used.
performance.now();

const start = performance.now();
await init(wasm);
const loaded = performance.now();
const level = new Pack(bytes).level(0);
const read = performance.now();
const parsed = JSON.parse(text)[0];
const end = performance.now();

if (parsed.id !== level.id) throw new Error("The JSON and the pack differ.");
console.log(
  JSON.stringify({
    "first level ever": read - loaded,
    "the same, with loading the library": read - start,
    "peer: first parse ever": end - read,
  }),
);
