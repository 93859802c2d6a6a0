// Builds the game's site, and plays it in Chromium as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { init, Pack } from "../src/levelpack.js";

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export function launchBrowser() {
  const onPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath() });
}

/** Builds the site from a copy of data-samples, which `edit` may change first. */
export async function buildSite(edit = () => {}) {
  const folder = mkdtempSync(`${tmpdir()}/levelpack-web-`);
  process.on("exit", () => rmSync(folder, { recursive: true }));
  cpSync(inRepository("data-samples"), `${folder}/project`, { recursive: true });
  edit(`${folder}/project`);
  execFileSync(inRepository("runtime/web/build-site.sh"), [`${folder}/site`, `${folder}/project`]);
  await init(readFileSync(`${folder}/site/src/levelpack.wasm`));
  return `${folder}/site`;
}

/** Answers every request of a page from a folder. */
export function serve(page, folder) {
  return page.route("**", (route) =>
    route.fulfill({ path: folder + new URL(route.request().url()).pathname }),
  );
}

export class Player {
  /** `options` go to Playwright's context, over those of a phone. */
  static async open(browser, site, options = {}) {
    const phone = {
      viewport: { width: 390, height: 780 },
      hasTouch: true,
      reducedMotion: "reduce",
    };
    const page = await browser.newPage({ ...phone, locale: "en-US", ...options });
    page.setDefaultTimeout(20_000);
    const player = Object.assign(new Player(), { page, site, errors: [] });
    page.on("pageerror", (error) => player.errors.push(error));
    await serve(page, site);
    await player.reload();
    return player;
  }

  async reload() {
    await this.page.goto("http://localhost/index.html");
    await this.page.locator("#wheel button").first().waitFor({ state: "attached" });
  }

  async close() {
    await this.page.close();
    assert.deepEqual(this.errors, []);
  }

  /** A level of the pack that the page shows, which can be a fallback language's. */
  async level(index) {
    const language = await this.page.locator("#board").getAttribute("lang");
    return new Pack(readFileSync(`${this.site}/data/${language.toLowerCase()}.lpak`)).level(index);
  }

  text(key) {
    return this.page.locator(`body [data-text="${key}"]`).textContent();
  }

  button(key) {
    return this.page.locator(`[data-action="${key}"]`);
  }

  cells(state) {
    return this.page.locator(`[data-state="${state}"]`);
  }

  async chooseLanguage(tag) {
    await this.button("menu.language").click();
    await this.page.locator(`#language-list [lang="${tag}" i]`).click();
    await this.page.locator(`html[lang="${tag}" i]`).waitFor();
  }

  /** Where on the screen each of these tiles is. */
  async pointsOf(tiles) {
    const free = await this.page.locator("#wheel button").evaluateAll((buttons) =>
      buttons.map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return { text: button.textContent, point: { x: x + width / 2, y: y + height / 2 } };
      }),
    );
    return tiles.map(
      (tile) =>
        free.splice(
          free.findIndex(({ text }) => text === tile),
          1,
        )[0].point,
    );
  }

  async swipe(tiles, { lift = true } = {}) {
    const touch = await this.page.context().newCDPSession(this.page);
    for (const [at, point] of (await this.pointsOf(tiles)).entries()) {
      await touch.send("Input.dispatchTouchEvent", {
        type: at ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    if (lift) await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async drag(points) {
    for (const [at, { x, y }] of points.entries()) {
      await this.page.mouse.move(x, y, { steps: 3 });
      if (at === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async tap(tiles) {
    for (const { x, y } of await this.pointsOf(tiles)) await this.page.touchscreen.tap(x, y);
  }

  /** Swipes the answers of the level at `index` until it is complete. */
  async solve(index) {
    for (const word of answersOf(await this.level(index))) await this.swipe(word.tiles);
    await this.page.locator("#result").waitFor();
  }

  /** Checks that the page needs no scrolling, and that no text spills out of its box. */
  async assertFits() {
    const spilling = await this.page
      .locator("html, main [data-text]")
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
