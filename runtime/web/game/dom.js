/** An element that index.html is known to have. @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** The same for a dialog. @param {string} selector */
export function dialog(selector) {
  return /** @type {HTMLDialogElement} */ (element(selector));
}

/** Every element that matches. @param {string} selector */
export function elements(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * A new element. Its text stays text.
 * @param {string} tag @param {string} text @param {Record<string, string | number>} [variables] For CSS.
 */
export function create(tag, text, variables = {}) {
  const made = document.createElement(tag);
  made.textContent = text;
  setVariables(made, variables);
  return made;
}

/** How many letters wide a tile is, such as 2 for `NY`. Marks take no room. @param {string} tile */
export function lettersIn(tile) {
  return tile.match(/\P{M}/gu)?.length ?? 1;
}

/** @param {HTMLElement} target @param {Record<string, string | number>} variables */
export function setVariables(target, variables) {
  for (const [name, value] of Object.entries(variables)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

/** @param {HTMLElement} target @param {{tag: string, isRightToLeft: boolean}} language */
export function setLanguage(target, { tag, isRightToLeft }) {
  target.lang = tag;
  target.dir = isRightToLeft ? "rtl" : "ltr";
}
