/** @typedef {{x: number, y: number}} Point */
/**
 * Where the finger came onto a tile, was nearest to its middle, and left it.
 * @template Tile
 * @typedef {{tile: Tile, entry: Point, nearest: Point, exit: Point}} Visit
 */

// In tile widths. A finger that trembles on a tile's edge does not go in and out.
const ENTERS_WITHIN = 0.42;
const LEAVES_BEYOND = 0.55;
const LARGEST_SLIP = Math.PI / 9;

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The angle by which a path bends at `b`. @param {Point} a @param {Point} b @param {Point} c */
function bend(a, b, c) {
  const turn = Math.atan2(c.y - b.y, c.x - b.x) - Math.atan2(b.y - a.y, b.x - a.x);
  return Math.acos(Math.cos(turn));
}

/**
 * A finger's way over the wheel. On a crowded one, the straight line between two tiles runs through
 * a third, so a tile counts only if the finger turns on it, or starts or ends there.
 * @template {Point} Tile
 */
export class Swipe {
  #tiles;
  #tileSize;
  #visits;
  /** @type {Visit<Tile> | undefined} */
  #current;

  /** @param {Tile[]} tiles @param {number} tileSize @param {Tile} tile @param {Point} point Where it starts. */
  constructor(tiles, tileSize, tile, point) {
    this.#tiles = tiles;
    this.#tileSize = tileSize;
    this.#current = { tile, entry: point, nearest: point, exit: point };
    this.#visits = [this.#current];
  }

  /** False for a tap. */
  get hasMoved() {
    return this.#visits.length > 1;
  }

  /** The tiles that the player meant, in order. */
  get stops() {
    /** @type {Visit<Tile>[]} */
    const stops = [];
    for (const [at, visit] of this.#visits.entries()) {
      const [before, after] = [stops.at(-1), this.#visits[at + 1]];
      const isBetween = before && after && before.tile !== visit.tile && after.tile !== visit.tile;
      if (!isBetween || this.#turns(before, visit, after)) stops.push(visit);
    }
    return stops.map(({ tile }) => tile);
  }

  /** @param {Point} point */
  moveTo(point) {
    const widthsTo = (/** @type {Point} */ tile) => distance(tile, point) / this.#tileSize;
    const visit = this.#current;
    if (visit && widthsTo(visit.tile) < LEAVES_BEYOND) {
      if (distance(visit.tile, point) < distance(visit.tile, visit.nearest)) visit.nearest = point;
      visit.exit = point;
      return;
    }
    const tile = this.#tiles.find((tile) => widthsTo(tile) < ENTERS_WITHIN);
    this.#current = tile && { tile, entry: point, nearest: point, exit: point };
    if (this.#current) this.#visits.push(this.#current);
  }

  /** @param {Visit<Tile>} before @param {Visit<Tile>} visit @param {Visit<Tile>} after */
  #turns(before, { nearest }, after) {
    // No turn between three tiles is smaller than the angle from one tile to the next.
    const slip = Math.min(Math.PI / this.#tiles.length, LARGEST_SLIP);
    return (
      bend(before.nearest, nearest, after.nearest) > slip &&
      // That bend may have been made on a neighbour, so the way between them must bend too.
      bend(before.exit, nearest, after.entry) > slip / 2
    );
  }
}
