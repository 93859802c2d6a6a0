import { GameContent } from "../src/levelpack.js";
import { create, element, elements, setLanguage } from "./dom.js";
import { Game } from "./game.js";
import { Progress } from "./progress.js";

const menu = /** @type {HTMLDialogElement} */ (element("#languages"));

/** @param {unknown} error */
function showFailure(error) {
  element("#failure").textContent = String(error);
}

/** @param {GameContent} content @param {Progress} progress */
function fillMenu(content, progress) {
  for (const language of content.languages) {
    const button = create("button", language.name);
    setLanguage(button, language);
    button.addEventListener("click", async () => {
      menu.close();
      showFailure("");
      if (!(await content.setLanguage(language.tag).catch(showFailure))) return;
      progress.language = language.tag;
      progress.save();
    });
    element("#language-list").append(button);
  }
  // Only the backdrop is the dialog itself.
  menu.addEventListener("click", (event) => event.target === menu && menu.close());
}

/** @param {GameContent} content */
function openMenu(content) {
  menu.showModal();
  for (const button of elements("#language-list button")) {
    button.ariaCurrent = String(button.lang === content.language.tag);
    if (button.lang === content.language.tag) button.focus();
  }
}

/** A button says by its key what it does, wherever its text has moved it. @param {Game} game @param {GameContent} content */
function listenForClicks(game, content) {
  /** @type {Record<string, () => void>} */
  const actions = {
    "action.shuffle": () => game.wheel.shuffle(),
    "action.hint": () => game.hint(),
    "action.clear": () => game.wheel.clear(),
    "action.submit": () => game.submit(),
    "action.next": () => game.next(),
    "action.restart": () => game.restart(),
    "menu.language": () => openMenu(content),
  };
  for (const button of elements("[data-action]")) {
    button.addEventListener("click", () => actions[button.dataset.action ?? ""]?.());
  }
}

/** @param {Game} game */
function listenForKeys(game) {
  const { wheel } = game;
  /** @type {Record<string, () => void>} */
  const commands = {
    Backspace: () => wheel.undo(),
    Escape: () => wheel.clear(),
    ArrowRight: () => wheel.focusNeighbour(1),
    ArrowLeft: () => wheel.focusNeighbour(-1),
  };
  document.addEventListener("keydown", (event) => {
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (menu.open || !game.isPlaying || isShortcut) return;
    const isOnAction = document.activeElement?.matches("[data-action]");
    if (event.key === "Enter" && wheel.guess && !isOnAction) {
      game.submit();
    } else if (/^\S$/u.test(event.key)) {
      wheel.type(event.key);
      // Otherwise Enter would press the button that was last clicked.
      if (isOnAction) element("#wheel").focus();
    } else if (Object.hasOwn(commands, event.key)) {
      commands[event.key]?.();
    } else {
      return;
    }
    event.preventDefault();
  });
}

async function start() {
  const progress = new Progress();
  const content = await GameContent.open("data", [progress.language, ...navigator.languages]);
  element("main").hidden = false;
  const game = new Game(content, progress);
  fillMenu(content, progress);
  listenForClicks(game, content);
  listenForKeys(game);
}

start().catch(showFailure);
