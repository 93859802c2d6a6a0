import { create, setVariables } from "./dom.js";

/** @typedef {{text: string, view: HTMLElement, x: number, y: number}} Tile */

// Lengths are in hundredths of the wheel's width.
const CENTER = 50;
const RIM = 3;
const LARGEST_TILE = 25;

/** The tiles, and the ones chosen so far. A swipe, taps and keys all choose them. */
export class Wheel {
  #root;
  #trail;
  #listener;
  /** @type {Tile[]} In clockwise order from the top. */
  #tiles = [];
  /** @type {Tile[]} */
  #chosen = [];
  #tileSize = LARGEST_TILE;
  #language = "en";
  /** The start of a tile that takes several keys to type. */
  #typed = "";
  /** @type {{pointerId: number, last: Tile, hasMoved: boolean} | undefined} */
  #press;

  /** @param {HTMLElement} root @param {{onChange(): void, onSwipe(): void}} listener */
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

  get guess() {
    return this.#chosen.map((tile) => tile.text).join("");
  }

  /** @param {string[]} letters @param {string} language */
  show(letters, language) {
    for (const tile of this.#tiles) tile.view.remove();
    this.#language = language;
    this.#tiles = letters.map((text) => {
      const tile = { text, view: create("button", text), x: CENTER, y: CENTER };
      // A click that no pointer made comes from the space bar or a screen reader.
      tile.view.addEventListener("click", (event) => event.detail === 0 && this.#toggle(tile));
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

  /** Chooses the tile that a key types, in any case. @param {string} key */
  type(key) {
    const fold = (/** @type {string} */ text) =>
      text.toLocaleUpperCase(this.#language).normalize("NFD");
    const free = this.#tiles.filter((tile) => !this.#chosen.includes(tile));
    const named = (/** @type {string} */ text) =>
      free.find((tile) => fold(tile.text) === fold(text));
    const typed = this.#typed + key;
    const next = named(typed) ?? named(key);
    const longer = named((this.#chosen.at(-1)?.text ?? "") + key);
    if (next) this.#choose([...this.#chosen, next]);
    else if (longer) this.#choose([...this.#chosen.slice(0, -1), longer]);
    else
      this.#typed =
        [typed, key].find((start) =>
          free.some((tile) => fold(tile.text).startsWith(fold(start))),
        ) ?? "";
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

  /** @param {Tile[]} tiles */
  #choose(tiles) {
    this.#chosen = tiles;
    this.#typed = "";
    for (const tile of this.#tiles) tile.view.ariaPressed = String(tiles.includes(tile));
    this.#drawTrail(tiles);
    this.#listener.onChange();
  }

  /** @param {Tile} tile */
  #toggle(tile) {
    const at = this.#chosen.indexOf(tile);
    this.#choose(at < 0 ? [...this.#chosen, tile] : this.#chosen.slice(0, at));
  }

  /** @param {{x: number, y: number}[]} points */
  #drawTrail(points) {
    this.#trail.setAttribute("points", points.map(({ x, y }) => `${x},${y}`).join(" "));
  }

  /** @param {PointerEvent} event @param {number} reach In tile widths. */
  #locate(event, reach) {
    const box = this.#root.getBoundingClientRect();
    const x = (100 * (event.clientX - box.left)) / box.width;
    const y = (100 * (event.clientY - box.top)) / box.height;
    const isNear = (/** @type {Tile} */ tile) =>
      Math.hypot(tile.x - x, tile.y - y) < reach * this.#tileSize;
    return { x, y, tile: this.#tiles.find(isNear) };
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    const { tile } = this.#locate(event, 0.52);
    if (!tile || event.button !== 0 || !event.isPrimary) return;
    this.#root.setPointerCapture(event.pointerId);
    this.#press = { pointerId: event.pointerId, last: tile, hasMoved: false };
    this.#toggle(tile);
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    // Less reach than a tap has, so that a swipe can pass a tile without taking it.
    const { x, y, tile } = this.#locate(event, 0.42);
    if (tile && tile !== press.last) {
      if (!this.#chosen.includes(press.last) && !press.hasMoved) this.#toggle(press.last);
      Object.assign(press, { last: tile, hasMoved: true });
      if (tile === this.#chosen.at(-2)) this.undo();
      else if (!this.#chosen.includes(tile)) this.#toggle(tile);
    }
    this.#drawTrail([...this.#chosen, { x, y }]);
  }

  /** @param {PointerEvent} event @param {() => void} afterSwipe */
  #pointerEnd(event, afterSwipe) {
    if (this.#press?.pointerId !== event.pointerId) return;
    const { hasMoved } = this.#press;
    this.#press = undefined;
    this.#drawTrail(this.#chosen);
    // A swipe that went back to its first tile is called off.
    if (hasMoved) (this.#chosen.length > 1 ? afterSwipe : () => this.clear())();
  }
}
