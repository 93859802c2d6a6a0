import { GameContent } from "../src/levelpack.js";
import { setLanguage } from "./dom.js";

/** @import { Catalog } from "../src/levelpack.js" */
/** @typedef {Awaited<ReturnType<typeof loadEdition>>} Edition */
/** @typedef {Record<string, string | number>} Values */

/**
 * Downloads the game in one language: the project's levels and strings, and the sample's strings.
 * @param {(string | undefined)[]} locales The first that the project has is taken.
 */
export async function loadEdition(locales) {
  const project = await GameContent.open("data", locales);
  const languages = project.languages.filter(({ packs }) => packs.size > 0);
  if (project.language.packs.size === 0) await project.setLanguage(languages[0]?.tag ?? "");
  const { language } = project;
  const sample = await GameContent.open("sample", [language.tag]);

  // The levels of `?levels=daily`, or else the main ones, or else those that there are.
  const asked = new URLSearchParams(location.search).get("levels") ?? "";
  const folder = [asked, "", ...language.packs.keys()].find((name) => language.packs.has(name));
  const levels = folder ? await project.openLevels(folder) : project.levels;
  return {
    languages,
    language,
    levels,
    /** Such as `en.lpak`, which `en-GB` and `en-US` may share. */
    packName: language.packs.get(folder ?? "") ?? "",
    /** Levels can be a fallback language's, with a direction of their own. */
    levelsLanguage: project.match(levels.language) ?? language,
    texts: new Texts(language.catalogs.has("") ? project.strings : undefined, sample.strings),
  };
}

/** The project's strings where they suit this game, and the sample's for the rest. */
export class Texts {
  #own;
  #sample;

  /** @param {Catalog | undefined} own @param {Catalog} sample */
  constructor(own, sample) {
    this.#own = own;
    this.#sample = sample;
  }

  /** @param {string} key @param {Values} [values] */
  format(key, values) {
    return this.#catalogFor(key, values).format(key, values);
  }

  /** Puts a text into an element, with its language. @param {HTMLElement} label @param {string} key @param {Values} [values] */
  show(label, key, values) {
    const catalog = this.#catalogFor(key, values);
    const text = catalog.format(key, values);
    // Replacing a text with itself would make a screen reader lose its place.
    if (label.textContent !== text) label.textContent = text;
    setLanguage(label, { tag: catalog.language, isRightToLeft: catalog.isRightToLeft });
  }

  /**
   * A project's `coins` may be "Coins" or "{amount} coins", and neither can show a `count`.
   * @param {string} key @param {Values} [values]
   */
  #catalogFor(key, values) {
    const own = this.#own;
    const suits = own && canFormat(own, key, values) && !(values && canFormat(own, key));
    return suits ? own : this.#sample;
  }
}

/** @param {Catalog} catalog @param {string} key @param {Values} [values] */
function canFormat(catalog, key, values) {
  try {
    catalog.format(key, values);
    return true;
  } catch {
    return false;
  }
}
