import { Builds } from "./builds.js";
import { Catalog } from "./catalog.js";
import { LevelpackError, naming } from "./errors.js";
import { library } from "./library.js";
import { Manifest } from "./manifest.js";
import { Pack } from "./pack.js";

/** @import { Choice } from "./builds.js" */
/** @import { Bytes, Language, ListedFile, Load } from "./types.js" */

/**
 * The output of `levelpack build`, with one language open at a time.
 * It fires `languagechange` after each switch.
 */
export class GameContent extends EventTarget {
  #current;
  #latestSwitch = 0;

  /** Use `open`. @private @param {Awaited<ReturnType<typeof select>>} first */
  constructor(first) {
    super();
    this.#current = first;
  }

  /**
   * Opens a build in the language of the first locale that has a match, or else in its default.
   * @param {URL | string | Load} folder Its address, its path in Node.js, or a function that gives
   *   its files.
   * @param {readonly (string | null | undefined)[]} [locales] Such as `navigator.languages`.
   * @param {{downloads?: Load}} [options] `downloads` gives the saved files of an update. Those are
   *   played if their version is higher, in each language for which none is missing or damaged.
   */
  static async open(folder, locales = [], { downloads } = {}) {
    const builds = await Builds.open(folder, downloads);
    return new GameContent(
      await selectCurrent(builds, (manifest) => manifest.choose(locales), locales.join()),
    );
  }

  /** The languages, for a menu. */
  get languages() {
    return this.#current.manifest.languages;
  }

  /** The current language. */
  get language() {
    return this.#current.language;
  }

  /** The `version` of the build that is being played. */
  get version() {
    return this.#current.manifest.version;
  }

  /** The current language's levels. */
  get levels() {
    return this.#current.levels ?? this.#missing("levels");
  }

  /** The current language's strings. */
  get strings() {
    return this.#current.strings ?? this.#missing("strings");
  }

  /** The language closest to a locale such as `pt_BR`, if there is one. @param {string} locale */
  match(locale) {
    return this.#current.manifest.match(locale);
  }

  /**
   * Switches levels and strings together. If it rejects, nothing has changed.
   * @param {string} locale
   * @returns {Promise<boolean>} False if a later switch overtook this one.
   */
  async setLanguage(locale) {
    const { builds } = this.#current;
    if (!builds.knows(locale)) throw library().error("no-such-language", locale);
    const number = ++this.#latestSwitch;
    const next = await selectCurrent(builds, (manifest) => manifest.match(locale), locale);
    if (number !== this.#latestSwitch) return false;
    if (next.strings) next.strings.showKeys = this.#current.strings?.showKeys ?? false;
    this.#current = next;
    this.dispatchEvent(new Event("languagechange"));
    return true;
  }

  /** The current language's pack in a subfolder, such as `daily`. @param {string} group */
  async openLevels(group) {
    const pack = await openFile(Pack, this.#current, this.language.packs.get(group));
    return pack ?? this.#missing(`levels in ${group}/`);
  }

  /** The current language's catalog in a subfolder, such as `story`. @param {string} group */
  async openStrings(group) {
    const catalog = await openFile(Catalog, this.#current, this.language.catalogs.get(group));
    if (catalog) catalog.showKeys = this.#current.strings?.showKeys ?? false;
    return catalog ?? this.#missing(`strings in ${group}/`);
  }

  /** The path of the current language's file for an asset such as `title.png`, or of its fallback's. @param {string} name */
  asset(name) {
    return this.#current.manifest.asset(this.language, name);
  }

  /** An address of a file of the build, such as an `asset`, for an image or a sound. @param {string} path */
  url(path) {
    return this.#current.builds.url(this.#current, path);
  }

  /** The bytes of a file of the build, from wherever it is. @param {string} path */
  load(path) {
    return this.#current.load(path);
  }

  /** Whether the file is taken from the downloads, and not from the bundled build. @param {string} path */
  isDownloaded(path) {
    return this.#current.downloaded.has(path);
  }

  /**
   * The files to download for playing the build of a newer manifest: in the language that suits
   * `locale`, or else in all. Nothing if its version is not above the bundled build's.
   * @param {Bytes} newerManifest @param {string} [locale]
   * @returns {Promise<ListedFile[] | undefined>}
   */
  async missingFiles(newerManifest, locale) {
    const newer = new Manifest(newerManifest);
    return this.#current.builds.missing(
      newer,
      locale === undefined ? undefined : newer.choose([locale]),
    );
  }

  /** @param {string} what @returns {never} */
  #missing(what) {
    throw new Error(`The build has no ${what} for ${this.language.tag}.`);
  }
}

/**
 * A release may have replaced the files since the manifest was read. Then its build is opened.
 * @type {typeof select}
 */
async function selectCurrent(builds, pick, locale) {
  try {
    return await select(await builds.latest(), pick, locale);
  } catch (error) {
    if (!(error instanceof LevelpackError && error.status === "checksum-mismatch")) throw error;
    return select(await builds.latest(), pick, locale);
  }
}

/**
 * Opens a language's main files.
 * @param {Builds} builds @param {(manifest: Manifest) => Language | undefined} pick @param {string} locale
 */
async function select(builds, pick, locale) {
  const choice = await builds.choose(pick);
  if (!choice) throw library().error("no-such-language", locale);
  const [levels, strings] = await Promise.all([
    openFile(Pack, choice, choice.language.packs.get("")),
    openFile(Catalog, choice, choice.language.catalogs.get("")),
  ]);
  return { ...choice, builds, levels, strings };
}

/** @template T @param {new (bytes: Bytes) => T} Kind @param {Choice} from @param {string | undefined} path */
async function openFile(Kind, from, path) {
  if (path === undefined) return undefined;
  const bytes = await from.load(path);
  return naming(path, () => new Kind(bytes));
}
