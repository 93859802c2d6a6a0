// Seeded random swipes, on wheels of every size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, Swipe } from "../../game/swipe.js";

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** Tiles that almost touch, on a circle of radius 1. */
function wheelOf(count) {
  const tiles = Array.from({ length: count }, (_, at) => {
    const angle = (2 * Math.PI * at) / count;
    return { at, x: Math.sin(angle), y: Math.cos(angle) };
  });
  return { tiles, size: Math.min(0.72, distance(tiles[0], tiles[1]) / 1.05) };
}

function randomWord({ tiles }, length) {
  const free = [...tiles];
  return Array.from({ length }, () => free.splice(Math.floor(random() * free.length), 1)[0]);
}

/** The stops of a swipe that starts on `first`, and goes from corner to corner in straight lines. */
function stopsOf({ tiles, size }, first, corners, countSteps) {
  const swipe = new Swipe(tiles, size, first, corners[0]);
  for (const [at, to] of corners.slice(1).entries()) {
    const [from, steps] = [corners[at], countSteps()];
    for (let step = 1; step <= steps; step++) {
      const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      swipe.moveTo({ x: along("x"), y: along("y") });
    }
  }
  return swipe.stops;
}

test("straight lines from tile to tile give just those tiles", () => {
  for (let count = 3; count <= 16; count++) {
    const wheel = wheelOf(count);
    for (let round = 0; round < 200; round++) {
      const word = randomWord(wheel, 2 + Math.floor(random() * (count - 1)));
      const stops = stopsOf(wheel, word[0], word, () => 1 + Math.floor(random() * 30));
      assert.deepEqual(stops, word, `${count} tiles`);
    }
  }
});

test("a finger that turns off centre picks up no tile in between", () => {
  for (let count = 8; count <= 16; count++) {
    const wheel = wheelOf(count);
    const near = ({ x, y }) => {
      const [angle, miss] = [2 * Math.PI * random(), 0.25 * wheel.size * random()];
      return { x: x + miss * Math.sin(angle), y: y + miss * Math.cos(angle) };
    };
    for (let round = 0; round < 200; round++) {
      const word = randomWord(wheel, 4);
      const stops = stopsOf(wheel, word[0], word.map(near), () => 20);
      assert.ok(stops.length <= word.length, `${count} tiles`);
    }
  }
});

test("a sweep along the rim takes every tile", () => {
  for (let count = 3; count <= 16; count++) {
    const wheel = wheelOf(count);
    const rim = wheelOf(10 * count).tiles.slice(0, -9);
    const stops = stopsOf(wheel, wheel.tiles[0], rim, () => 1);
    assert.deepEqual(stops, wheel.tiles);
  }
});
