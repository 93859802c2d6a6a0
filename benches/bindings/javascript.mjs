// Usage: WASM PACK. Times the wrapper beside JSON.parse of the same levels.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { init, Pack } from "../../runtime/web/src/levelpack.js";

const [wasm, bytes] = process.argv.slice(2).map((path) => readFileSync(path));

function time(action, calls = 1) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) action();
  return (performance.now() - start) / calls;
}

/** The median of 21 rounds. Between them the event loop turns, as it would in a page. */
async function median(action, calls = 1) {
  const times = [];
  while (times.length < 21) {
    await new Promise(setImmediate);
    times.push(time(action, calls));
  }
  return times.sort((a, b) => a - b)[10];
}

function report(name, ours, theirs) {
  const [own, peer] = [ours, theirs].map((ms) => `${(1000 * ms).toFixed(1).padStart(8)} µs`);
  const ratio = (theirs / ours).toFixed(1);
  console.log(
    `JavaScript, ${name.padEnd(34)} ${own}   JSON.parse ${peer}   ${ratio} times as fast`,
  );
}

const start = performance.now();
await init(wasm);
const loading = performance.now() - start;
const firstEver = time(() => new Pack(bytes).level(0));

// JSON with the same fields, less those that are 0 or follow from the others.
const pack = new Pack(bytes);
const levels = Array.from(pack, ({ id, width, height, letters, words }) => ({
  id,
  width,
  height,
  letters,
  words: words.map(({ value, direction, x, y }) =>
    direction === "none" ? { value } : { value, direction, x, y },
  ),
}));
const [whole, each] = [JSON.stringify(levels), levels.map((level) => JSON.stringify(level))];
const firstParse = time(() => assert.equal(JSON.parse(whole)[0].id, pack.level(0).id));
const any = () => Math.floor(Math.random() * pack.length);

report(
  "a language's first level",
  await median(() => new Pack(bytes).level(0)),
  await median(() => JSON.parse(whole)[0]),
);
report("the same, the first time ever", firstEver, firstParse);
report("the same, with loading the library", loading + firstEver, firstParse);
report(
  "a level",
  await median(() => pack.level(any()), 2000),
  await median(() => JSON.parse(each[any()]), 2000),
);
