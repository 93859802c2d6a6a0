// What the game's tests share: one browser, the sample's site, and a way to write a test.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, newDevice, Player } from "../player.js";
import { buildSite, folderWith, Host } from "../site.js";

export const SMALL_PHONE = { width: 320, height: 568 };

const browser = await launchBrowser();
after(() => browser.close());

/** A site that is built when a test first needs it. */
export function lazySite(project) {
  let built;
  return () => {
    built ??= buildSite(project);
    return built;
  };
}

export const sample = lazySite();

/** The site of a project with only levels: for each language, rows of `level,letters,words,bonus`. */
export function siteOfLevels(languages, files = {}) {
  for (const [tag, rows] of Object.entries(languages)) {
    files[`levels/${tag}.csv`] = ["level,letters,words,bonus", ...rows].join("\n");
  }
  return lazySite(folderWith(files));
}

/**
 * A test on a new device. `prepare(player)` runs before the first visit, `path: null` leaves that
 * visit to the test, and further options go to Playwright.
 */
export function play(name, { site = sample, path = "", prepare, skip, ...options }, body) {
  test(name, { skip }, async (context) => {
    const host = await Host.start(await site());
    context.after(() => host.close());
    const device = await newDevice(browser, options);
    context.after(() => device.close());
    const player = await Player.open(device, host);
    await prepare?.(player);
    if (path !== null) await player.visit(path);
    await body(player, player.page);
    assert.deepEqual(player.errors, []);
  });
}
