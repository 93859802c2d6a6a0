// Usage: node screenshot.js FILE. Takes the README's picture: three phones, each in mid-swipe.

import { answersOf, launchBrowser, newDevice, Player } from "./player.js";
import { buildSite, Host } from "./site.js";

const LEVEL_INDEX = 11;

const [browser, host] = [await launchBrowser(), await Host.start(await buildSite())];
const pictures = [];
for (const locale of ["en", "ar", "ja"]) {
  const player = await Player.open(
    await newDevice(browser, { locale, deviceScaleFactor: 2 }),
    host,
  );
  await player.visit();
  for (let index = 0; index < LEVEL_INDEX; index++) {
    await player.solve(index);
    await player.button("action.next").tap();
  }
  const [last, ...others] = answersOf(await player.level(LEVEL_INDEX)).reverse();
  for (const word of others.slice(1)) await player.swipe(word.tiles);
  await player.swipe(last.tiles, { lift: false });
  pictures.push((await player.page.screenshot()).toString("base64"));
}

const page = await browser.newPage({ viewport: { width: 1210, height: 780 } });
const images = pictures.map(
  (data) => `<img width=390 style="border-radius:24px" src="data:image/png;base64,${data}">`,
);
await page.setContent(`<body style="margin:0;display:flex;gap:20px">${images.join("")}`);
await page.screenshot({ path: process.argv[2], omitBackground: true });
await browser.close();
host.close();
