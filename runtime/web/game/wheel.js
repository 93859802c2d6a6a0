import { create, lettersIn, setVariables } from "./dom.js";
import { distance, Swipe } from "./swipe.js";

/** @import { Point } from "./swipe.js" */
/** @typedef {Point & {text: string, view: HTMLElement}} Tile */
/** @typedef {{onChoose(text: string): void, onAdd(text: string): void, onSwipe(): void}} Listener */

// Lengths are in hundredths of the wheel's width.
const CENTER = 50;
const RIM = 3;
const LARGEST_TILE = 25;

/** The tiles, and the ones chosen so far. */
export class Wheel {
  #root;
  #trail;
  #listener;
  /** @type {Tile[]} In clockwise order from the top. */
  #tiles = [];
  /** @type {Tile[]} */
  #chosen = [];
  #tileSize = LARGEST_TILE;
  #reusesTiles = false;
  /** @type {{pointerId: number, swipe: Swipe<Tile>} | undefined} */
  #press;

  /** @param {HTMLElement} root @param {Listener} listener */
  constructor(root, listener) {
    this.#root = root;
    this.#trail = /** @type {Element} */ (root.querySelector("polyline"));
    this.#listener = listener;
    // Even where nothing scrolls, Chromium takes a quick swipe for a fling and swallows the next tap.
    root.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    root.addEventListener("pointerdown", (event) => this.#pointerDown(event));
    root.addEventListener("pointermove", (event) => this.#pointerMove(event));
    root.addEventListener("pointerup", (event) => this.#pointerEnd(event, listener.onSwipe));
    root.addEventListener("pointercancel", (event) => this.#pointerEnd(event, () => this.clear()));
  }

  /** What the chosen tiles spell. */
  get text() {
    return this.#chosen.map((tile) => tile.text).join("");
  }

  /** @param {string[]} letters @param {boolean} reusesTiles Whether a word may have a tile twice. */
  lay(letters, reusesTiles) {
    for (const tile of this.#tiles) tile.view.remove();
    this.#reusesTiles = reusesTiles;
    this.#tiles = letters.map((text) => {
      const view = create("button", text, { letters: lettersIn(text) });
      const tile = { text, view, x: CENTER, y: CENTER };
      // A click that no pointer made comes from the space bar or a screen reader.
      view.addEventListener("click", (event) => event.detail === 0 && this.#tap(tile));
      return tile;
    });
    this.#arrange();
    this.#root.append(...this.#tiles.map((tile) => tile.view));
  }

  shuffle() {
    const before = this.#tiles;
    const ranked = before.map((tile) => ({ tile, rank: Math.random() }));
    const mixed = ranked.sort((a, b) => a.rank - b.rank).map(({ tile }) => tile);
    this.#tiles = mixed.every((tile, at) => tile === before[at]) ? mixed.reverse() : mixed;
    this.#arrange();
  }

  clear() {
    this.#press = undefined;
    this.#choose([]);
  }

  undo() {
    this.#choose(this.#chosen.slice(0, -1));
  }

  /** Moves the focus around the wheel. @param {1 | -1} step */
  focusNeighbour(step) {
    const at = this.#tiles.findIndex((tile) => tile.view === document.activeElement);
    this.#tiles.at(at < 0 ? 0 : (at + step) % this.#tiles.length)?.view.focus();
  }

  /**
   * Lights up the tiles of a typed text, and passes over the letters that have none.
   * @param {string} typed @param {(text: string) => string} fold Makes texts comparable.
   */
  light(typed, fold) {
    const longestFirst = [...this.#tiles].sort((a, b) => fold(b.text).length - fold(a.text).length);
    /** @type {Tile[]} */
    const lit = [];
    for (let rest = fold(typed); rest; ) {
      const tile = longestFirst.find(
        (tile) => rest.startsWith(fold(tile.text)) && this.#isFree(tile, lit),
      );
      if (tile) lit.push(tile);
      rest = rest.slice(tile ? fold(tile.text).length : 1);
    }
    this.#show(lit);
  }

  #arrange() {
    const step = (2 * Math.PI) / this.#tiles.length;
    const touching = Math.sin(Math.min(step, Math.PI) / 2);
    this.#tileSize = Math.min(LARGEST_TILE, (2 * (CENTER - RIM) * touching) / (1.05 + touching));
    const radius = CENTER - RIM - this.#tileSize / 2;
    for (const [at, tile] of this.#tiles.entries()) {
      tile.x = CENTER + radius * Math.sin(at * step);
      tile.y = CENTER - radius * Math.cos(at * step);
      setVariables(tile.view, { x: tile.x, y: tile.y, size: this.#tileSize });
    }
    this.clear();
  }

  /** @param {Tile} tile @param {Tile[]} used */
  #isFree(tile, used) {
    return this.#reusesTiles || !used.includes(tile);
  }

  /** @param {Tile[]} tiles */
  #choose(tiles) {
    this.#show(tiles);
    this.#listener.onChoose(this.text);
  }

  /** @param {Tile[]} tiles */
  #show(tiles) {
    this.#chosen = tiles;
    for (const tile of this.#tiles) tile.view.ariaPressed = String(tiles.includes(tile));
    this.#drawTrail(tiles);
  }

  /** @param {Point[]} points */
  #drawTrail(points) {
    this.#trail.setAttribute("points", points.map(({ x, y }) => `${x},${y}`).join(" "));
  }

  /** Adds a tile, or takes it back along with those after it. @param {Tile} tile */
  #tap(tile) {
    const chosen = this.#chosen;
    if (!this.#isFree(tile, chosen)) return this.#choose(chosen.slice(0, chosen.indexOf(tile)));
    this.#show([...chosen, tile]);
    this.#listener.onAdd(tile.text);
  }

  /** A swipe makes a word of its own, whatever was tapped before. @param {Tile[]} stops */
  #follow(stops) {
    /** @type {Tile[]} */
    const chosen = [];
    for (const tile of stops) {
      if (this.#isFree(tile, chosen)) chosen.push(tile);
      else if (tile === chosen.at(-2)) chosen.pop();
    }
    this.#choose(chosen);
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const box = this.#root.getBoundingClientRect();
    const x = (100 * (event.clientX - box.left)) / box.width;
    return { x, y: (100 * (event.clientY - box.top)) / box.height };
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    const point = this.#pointOf(event);
    const tile = this.#tiles.find((tile) => distance(tile, point) < 0.52 * this.#tileSize);
    if (!tile || event.button !== 0 || !event.isPrimary) return;
    this.#root.setPointerCapture(event.pointerId);
    const swipe = new Swipe(this.#tiles, this.#tileSize, tile, point);
    this.#press = { pointerId: event.pointerId, swipe };
    this.#tap(tile);
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    if (this.#press?.pointerId !== event.pointerId) return;
    const { swipe } = this.#press;
    const point = this.#pointOf(event);
    swipe.moveTo(point);
    if (swipe.hasMoved) this.#follow(swipe.stops);
    this.#drawTrail([...this.#chosen, point]);
  }

  /** @param {PointerEvent} event @param {() => void} afterSwipe */
  #pointerEnd(event, afterSwipe) {
    if (this.#press?.pointerId !== event.pointerId) return;
    const { hasMoved } = this.#press.swipe;
    this.#press = undefined;
    this.#drawTrail(this.#chosen);
    // A swipe that went back to its first tile is called off.
    if (hasMoved) (this.#chosen.length > 1 ? afterSwipe : () => this.clear())();
  }
}
