// Plays the game as a person would: in Firefox if FIREFOX names it, or else in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";
import { packOf } from "./site.js";

const { CHROMIUM, FIREFOX } = process.env;

/** Playwright has no touch screen, IME or accessibility tree for Firefox. There a mouse swipes. */
export const isChromium = !FIREFOX;

export function launchBrowser() {
  if (FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX });
  const onPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: CHROMIUM ?? onPath() });
}

/** A browser's profile on a phone. `options` go to Playwright. */
export async function newDevice(browser, options = {}) {
  const device = await browser.newContext({
    viewport: { width: 390, height: 780 },
    locale: "en-US",
    ...(isChromium && { hasTouch: true, reducedMotion: "reduce" }),
    ...options,
  });
  device.setDefaultTimeout(30_000);
  return device;
}

export class Player {
  /** Opens a tab, with no page in it yet. */
  static async open(device, host) {
    const page = await device.newPage();
    const player = Object.assign(new Player(), { page, host, errors: [] });
    page.on("pageerror", (error) => player.errors.push(error));
    if (isChromium) player.devTools = await device.newCDPSession(page);
    return player;
  }

  /** Comes to the game as by a link, so the browser may take any file from its cache. */
  async visit(path = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.host.address + path, { waitUntil: "commit" });
    await this.started();
  }

  async started() {
    await this.page.locator("#wheel button").first().waitFor({ state: "attached" });
  }

  /** A level of the pack that the page shows, which can be a fallback language's. */
  async level(index) {
    const language = await this.page.locator("#board").getAttribute("lang");
    return (await packOf(this.host.folder, language)).level(index);
  }

  text(key) {
    return this.page.locator(`body [data-text="${key}"]`).first().textContent();
  }

  /** The level, the answers, the bonus words and the coins, as in "Level 1 of 30, No words found, …". */
  async status() {
    const labels = this.page.locator('[data-text="level.counter"], #counters li');
    return (await labels.allTextContents()).join(", ");
  }

  message() {
    return this.page.locator("#message").textContent();
  }

  guess() {
    return this.page.locator("#guess").inputValue();
  }

  button(key) {
    return this.page.locator(`[data-action="${key}"]`);
  }

  cells(state) {
    return this.page.locator(`[data-state="${state}"]`);
  }

  async askForLanguage(tag) {
    await this.button("menu.language").click();
    await this.page.locator(`#language-list [lang="${tag}" i]`).click();
  }

  async chooseLanguage(tag) {
    await this.askForLanguage(tag);
    await this.page.locator(`html[lang="${tag}" i]`).waitFor();
  }

  /** Where on the screen each of these tiles is. Of equal tiles, it takes one after the other. */
  async pointsOf(texts) {
    const tiles = await this.page.locator("#wheel button").evaluateAll((buttons) =>
      buttons.map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return { text: button.textContent, point: { x: x + width / 2, y: y + height / 2 } };
      }),
    );
    return [...texts].map((text) => {
      const at = tiles.findIndex((tile) => tile.text === text);
      tiles.push(...tiles.splice(at, 1));
      return tiles.at(-1).point;
    });
  }

  async swipe(tiles, { lift = true } = {}) {
    const points = await this.pointsOf(tiles);
    if (!isChromium) return this.drag(points, { steps: 1 });
    const touch = (type, touchPoints) =>
      this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [at, point] of points.entries())
      await touch(at ? "touchMove" : "touchStart", [point]);
    if (lift) await touch("touchEnd", []);
  }

  /** Moves the mouse in straight lines. */
  async drag([first, ...others], { steps = 3 } = {}) {
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of others) await this.page.mouse.move(x, y, { steps });
    await this.page.mouse.up();
  }

  tapAt({ x, y }) {
    return isChromium ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async tap(tiles) {
    for (const point of await this.pointsOf(tiles)) await this.tapAt(point);
  }

  /** Types each word, and Enter after it. */
  async type(...words) {
    for (const word of words) {
      // Playwright has keys only for ASCII, and puts the rest into whatever has the focus.
      if (/[^ -~]/.test(word)) await this.page.locator("#keyboard").click();
      await this.page.keyboard.type(word);
      await this.page.keyboard.press("Enter");
    }
  }

  /** Swipes the answers of the level at `index` until it is complete. */
  async solve(index) {
    for (const word of answersOf(await this.level(index))) {
      if (await this.page.locator("#result").isHidden()) await this.swipe(word.tiles);
    }
    await this.page.locator("#result").waitFor();
  }

  next() {
    return this.button("action.next").click();
  }

  /** Checks that the page needs no scrolling, and that no text spills out of its box. */
  async assertFits() {
    const spilling = await this.page
      .locator("html, main [data-text]:not(.unseen, .unseen *)")
      .evaluateAll((all) =>
        all
          .filter((part) => part.scrollWidth > part.clientWidth + 1)
          .map((part) => part.dataset.text ?? "page"),
      );
    assert.deepEqual(spilling, []);
    const { y, height } = await this.page.locator("nav").boundingBox();
    assert.ok(y + height <= this.page.viewportSize().height, "the buttons are off the screen");
  }
}

export const answersOf = (level) => level.words.filter((word) => word.role === "answer");
export const bonusOf = (level) => level.words.filter((word) => word.role === "bonus");
