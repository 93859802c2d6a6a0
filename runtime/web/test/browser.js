// Servers and pages for the wrapper's tests. Each is closed when its test ends.

import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** A page with its own cache. */
export async function newPage(t) {
  const page = await browser.newPage({ locale: "en-US" });
  t.after(() => page.close());
  return page;
}

/** Starts a server that calls `answer(path, response, request)`, and gives its address. */
export async function listen(t, answer) {
  const server = createServer((request, response) =>
    answer(request.url.slice(1).split("?")[0], response, request),
  ).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}
