import { create, dialog, element, elements, setLanguage } from "./dom.js";
import { loadEdition } from "./edition.js";
import { Game } from "./game.js";
import { carryOverOldSave } from "./old-save.js";
import { profile } from "./progress.js";

/** @import { WhileLoading } from "./start.js" */

const menu = dialog("#languages");

/** @param {WhileLoading} whileLoading @param {() => Promise<boolean>} isOutdated */
export async function start(whileLoading, isOutdated) {
  carryOverOldSave();
  const game = new Game(await loadEdition([profile.language, ...navigator.languages]));
  let latestSwitch = new AbortController();

  /** @param {string} tag */
  function switchLanguage(tag) {
    latestSwitch.abort();
    latestSwitch = new AbortController();
    const { signal } = latestSwitch;
    const download = async () => {
      const edition = await loadEdition([tag]).catch(async (error) => {
        if (!(await isOutdated())) throw error;
      });
      if (signal.aborted) return;
      profile.language = tag;
      // A new release has taken the place of this page's files.
      if (!edition) return location.reload();
      dialog("#loading").close();
      game.open(edition);
    };
    whileLoading(download(), () => switchLanguage(tag), signal);
  }

  element("#cancel").addEventListener("click", () => latestSwitch.abort());
  dialog("#loading").addEventListener("cancel", () => latestSwitch.abort());
  fillMenu(game.edition.languages, switchLanguage);
  listenForClicks(game);
  // Another tab may have moved on, even while this one was in the browser's history.
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => game.refresh());
}

/** @param {import("./edition.js").Edition["languages"]} languages @param {(tag: string) => void} choose */
function fillMenu(languages, choose) {
  for (const language of languages) {
    const button = create("button", language.name);
    setLanguage(button, language);
    button.addEventListener("click", () => {
      menu.close();
      choose(language.tag);
    });
    element("#language-list").append(button);
  }
  // Only the backdrop is the dialog itself.
  menu.addEventListener("click", (event) => event.target === menu && menu.close());
}

/** @param {string} currentTag */
function openMenu(currentTag) {
  menu.showModal();
  for (const button of elements("#language-list button")) {
    button.ariaCurrent = String(button.lang === currentTag);
    if (button.lang === currentTag) button.focus();
  }
}

/** A button says by its key what it does, wherever its text has moved it. @param {Game} game */
function listenForClicks(game) {
  /** @type {Record<string, () => void>} */
  const actions = {
    "action.shuffle": () => game.guess.wheel.shuffle(),
    "action.hint": () => game.hint(),
    "action.clear": () => game.guess.clear(),
    "action.submit": () => game.submit(),
    "action.next": () => game.next(),
    "action.restart": () => dialog("#restart").showModal(),
    "restart.confirm": () => game.restart(),
    "menu.language": () => openMenu(game.edition.language.tag),
  };
  for (const button of elements("[data-action]")) {
    button.addEventListener("click", () => actions[button.dataset.action ?? ""]?.());
  }
}
