import { naming } from "./errors.js";
import { host } from "./host.js";
import { init } from "./init.js";
import { MANIFEST_PATH, Manifest } from "./manifest.js";

/** @import { Bytes, Language, Load } from "./types.js" */
/** @typedef {{manifest: Manifest, language: Language, load: Load, downloaded: Set<string>}} Choice */

/** The build that a game ships with, and a newer one that it has downloaded. */
export class Builds {
  #folder;
  #bundled;
  #downloads;
  #update;
  /** @type {Map<string, Promise<string>>} */
  #blobUrls = new Map();
  #hasFailed = false;

  /** @param {string | Load} folder @param {Manifest} bundled @param {Load} downloads @param {Manifest} [update] */
  constructor(folder, bundled, downloads, update) {
    this.#folder = folder;
    this.#bundled = bundled;
    this.#downloads = downloads;
    this.#update = update && update.version > bundled.version ? update : undefined;
  }

  /** @param {URL | string | Load} folder @param {Load} [downloads] */
  static async open(folder, downloads = () => Promise.reject(new Error("Nothing is downloaded."))) {
    // A relative address would move with the page's, which a router changes.
    const source =
      typeof folder === "function" ? folder : host.locate(`${folder}`.replace(/\/?$/, "/"));
    const bundled = await openManifest(source);
    return new Builds(source, bundled, downloads, await orNothing(() => openManifest(downloads)));
  }

  /**
   * These builds, until a file of theirs fails to load. A release may then have replaced them, so it
   * gives those that are in the same places now.
   * @returns {Promise<Builds>}
   */
  async latest() {
    if (!this.#hasFailed) return this;
    return (await orNothing(() => Builds.open(this.#folder, this.#downloads))) ?? this;
  }

  /** @param {string} locale */
  knows(locale) {
    return Boolean(this.#bundled.match(locale) ?? this.#update?.match(locale));
  }

  /**
   * The language that `pick` finds in the downloaded build if all its files are whole, or else in
   * the bundled one.
   * @param {(manifest: Manifest) => Language | undefined} pick
   * @returns {Promise<Choice | undefined>}
   */
  async choose(pick) {
    const update = this.#update;
    const newer = update && pick(update);
    if (update && newer && (await this.missing(update, newer))?.length === 0) {
      const downloaded = new Set(update.changes(this.#bundled, newer).map((file) => file.path));
      /** @type {Load} */
      const load = (path) =>
        downloaded.has(path) ? this.#loadDownload(update, path) : this.#loadBundled(path);
      return { manifest: update, language: newer, load, downloaded };
    }
    const language = pick(this.#bundled);
    /** @type {Load} */
    const load = (path) => this.#loadBundled(path);
    return language && { manifest: this.#bundled, language, load, downloaded: new Set() };
  }

  /** The files of `newer` that are neither bundled nor downloaded whole. @param {Manifest} newer @param {Language} [language] */
  async missing(newer, language) {
    if (newer.version <= this.#bundled.version) return undefined;
    const missing = [];
    for (const file of newer.changes(this.#bundled, language)) {
      if (!(await orNothing(() => this.#loadDownload(newer, file.path)))) missing.push(file);
    }
    return missing;
  }

  /** A file's address on the server if it comes from there, and otherwise a blob's. @param {Choice} choice @param {string} path */
  async url(choice, path) {
    if (typeof this.#folder !== "function" && !choice.downloaded.has(path))
      return this.#bundledUrl(this.#folder, path);
    // A blob lives as long as the page, so each file gets only one.
    const key = `${choice.manifest.checksum(path)} ${path}`;
    const url = this.#blobUrls.get(key) ?? blobUrl(path, choice.load);
    this.#blobUrls.set(key, url);
    url.catch(() => this.#blobUrls.delete(key));
    return url;
  }

  /** It changes with the file's bytes, so no cache has an older one. @param {string} folder @param {string} path */
  #bundledUrl(folder, path) {
    const checksum = this.#bundled.checksum(path);
    return urlOf(folder, path) + (checksum ? `?v=${checksum}` : "");
  }

  /** @param {Manifest} newer @param {string} path */
  #loadDownload(newer, path) {
    return loadWith(this.#downloads, path, (bytes) => newer.verified(path, bytes));
  }

  /** @param {string} path */
  async #loadBundled(path) {
    const isListed = Boolean(this.#bundled.checksum(path));
    /** @param {Bytes} bytes */
    const check = (bytes) => (isListed ? this.#bundled.verified(path, bytes) : bytes);
    try {
      if (typeof this.#folder === "function") return await loadWith(this.#folder, path, check);
      const url = this.#bundledUrl(this.#folder, path);
      return await host.read(url, isListed ? "default" : "no-cache", check);
    } catch (error) {
      this.#hasFailed = true;
      throw error;
    }
  }
}

/** @template T @param {Load} load @param {string} path @param {(bytes: Bytes) => T | Promise<T>} open */
async function loadWith(load, path, open) {
  const bytes = await load(path);
  return naming(path, () => open(bytes));
}

/** @param {string} path @param {Load} load */
async function blobUrl(path, load) {
  // Browsers tell other pictures and sounds by their content.
  const type = path.endsWith(".svg") ? "image/svg+xml" : "";
  return URL.createObjectURL(new Blob([/** @type {BlobPart} */ (await load(path))], { type }));
}

/** Loads the library meanwhile. @param {string | Load} folder */
async function openManifest(folder) {
  const ready = init();
  /** @param {Bytes} bytes */
  const open = (bytes) => ready.then(() => new Manifest(bytes));
  // A server that compares dates would call the manifest of a rolled-back release unchanged.
  const opening =
    typeof folder === "string"
      ? host.read(urlOf(folder, MANIFEST_PATH), "reload", open)
      : loadWith(folder, MANIFEST_PATH, open);
  const [, manifest] = await Promise.all([ready, opening]);
  return manifest;
}

/** Nothing if a download is missing or damaged. @template T @param {() => Promise<T>} load */
function orNothing(load) {
  return load().catch(() => undefined);
}

/** @param {string} folder It ends in a slash. @param {string} path */
function urlOf(folder, path) {
  return folder + path.split("/").map(encodeURIComponent).join("/");
}
