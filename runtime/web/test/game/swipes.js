// Seeded random swipes, on wheels of every size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, Swipe } from "../../game/swipe.js";

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

test("straight lines from tile to tile give just those tiles", () => {
  for (let count = 3; count <= 16; count++) {
    const tiles = Array.from({ length: count }, (_, at) => {
      const angle = (2 * Math.PI * at) / count;
      return { at, x: Math.sin(angle), y: Math.cos(angle) };
    });
    const size = Math.min(0.72, distance(tiles[0], tiles[1]) / 1.05);
    for (let round = 0; round < 200; round++) {
      const free = [...tiles];
      const take = () => free.splice(Math.floor(random() * free.length), 1)[0];
      const word = Array.from({ length: 2 + Math.floor(random() * (count - 1)) }, take);
      const swipe = new Swipe(tiles, size, word[0], word[0]);
      for (const [at, to] of word.slice(1).entries()) {
        const [from, steps] = [word[at], 1 + Math.floor(random() * 30)];
        for (let step = 1; step <= steps; step++) {
          const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
          swipe.moveTo({ x: along("x"), y: along("y") });
        }
      }
      assert.deepEqual(swipe.stops, word, `${count} tiles`);
    }
  }
});
