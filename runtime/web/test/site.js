// Builds the game's site, and hosts it as a server that lets everything be cached.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { promisify } from "node:util";
import { init, Pack } from "../src/levelpack.js";

export const WEB = join(import.meta.dirname, "..");
const SAMPLES = join(WEB, "../../data-samples");
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

const scratch = mkdtempSync(join(tmpdir(), "levelpack-game-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A new folder with these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "a folder "));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A copy of data-samples, in which each of `edits` has changed the text of its file. */
export function editedSample(edits) {
  const folder = folderWith();
  cpSync(SAMPLES, folder, { recursive: true });
  for (const [name, edit] of Object.entries(edits)) {
    writeFileSync(join(folder, name), edit(readFileSync(join(folder, name), "utf8")));
  }
  return folder;
}

/** Runs build-site.sh, and gives the site's folder. */
export async function buildSite(project = SAMPLES, site = folderWith(), options = {}) {
  await promisify(execFile)(join(WEB, "build-site.sh"), [site, project], options);
  return site;
}

export function releaseOf(site) {
  return readFileSync(join(site, "index.html"), "utf8").match(/release-\w+/)[0];
}

export async function packOf(site, language) {
  const release = join(site, releaseOf(site));
  await init(readFileSync(join(release, "src/levelpack.wasm")));
  return new Pack(readFileSync(join(release, `data/${language.toLowerCase()}.lpak`)));
}

export class Host {
  /** The paths that were asked for. */
  requests = [];
  /** It may delay a request, or answer it in the file's place. */
  intercept = async (_path, _response) => {};

  /** A test may change `folder`, as a new deployment would. */
  static async start(folder) {
    const host = Object.assign(new Host(), { folder });
    host.server = createServer((request, response) => host.#answer(request, response));
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    host.address = `http://127.0.0.1:${host.server.address().port}/`;
    return host;
  }

  close() {
    this.server.close().closeAllConnections();
  }

  async #answer(request, response) {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    this.requests.push(path);
    await this.intercept(path, response);
    if (response.writableEnded || response.destroyed) return;
    const bytes = await readFile(join(this.folder, path)).catch(() => undefined);
    if (!bytes) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=86400" }).end(bytes);
  }
}
