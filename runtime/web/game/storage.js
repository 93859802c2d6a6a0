// Each value has its own entry and is read anew each time, so a tab never writes back stale ones.

// Every game on a host has the same localStorage.
const GAME =
  document.documentElement.dataset.gameId || location.pathname.replace(/index\.html$/, "");

/** What the browser would not store lasts for this visit. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string[]} path */
const keyOf = (path) => `word-wheel:${JSON.stringify([GAME, ...path])}`;

/** The value, or null if it is missing or unreadable. It may be of any type. @param {string} key */
export function readEntry(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string[]} path */
export function read(path) {
  return readEntry(keyOf(path));
}

/** @param {string[]} path @param {unknown} value Null erases it. */
export function write(path, value) {
  const [key, text] = [keyOf(path), JSON.stringify(value)];
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** A stored list, or an empty one in place of anything else. @param {unknown} value @returns {any[]} */
export function listOf(value) {
  return Array.isArray(value) ? value : [];
}

/** @param {unknown} value */
export function textOf(value) {
  return typeof value === "string" ? value : undefined;
}
