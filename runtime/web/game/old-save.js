// Version 0.1.0 kept one save for all languages and all games on a host, with words by their places.
// It is only read here, since another game may still need it. A new game can leave this file out.

import { profile } from "./progress.js";
import { listOf, read, readEntry, textOf, write } from "./storage.js";

/** @import { Edition } from "./edition.js" */
/** @import { Progress } from "./progress.js" */

const old = readEntry("levelpack-word-wheel");

/** Takes the coins and the language, once. */
export function carryOverOldSave() {
  if (!old || read(["coins"]) !== null) return;
  profile.coins = old.coins ?? profile.coins;
  profile.language ??= textOf(old.language);
}

/**
 * Gives the level and the words to the first main pack that is opened and has that level.
 * @param {Edition} edition @param {Progress} progress
 */
export function carryOverOldLevels({ levels, packName }, progress) {
  if (!old || read(["old levels taken"]) || progress.levelId !== undefined) return;
  const levelId = textOf(old.levelId) ?? levels.level(0).id;
  if (packName.includes("/") || levels.indexOf(levelId) < 0) return;
  const played = listOf(old.levels).map(listOf);
  for (const [id, done] of played) {
    const words = levels.levelById(id)?.words;
    if (!words || !done) continue;
    const withRole = (/** @type {string} */ role) =>
      words.filter((word) => word.role === role).map((word) => word.value);
    const [answers, bonus] = [withRole("answer"), withRole("bonus")];
    const isSolved = done.isRewarded === true;
    progress.save(id, {
      found: [
        ...answers.filter((_, place) => isSolved || listOf(done.answer).includes(place)),
        ...bonus.filter((_, place) => listOf(done.bonus).includes(place)),
      ],
      hints: listOf(done.hints).map((hint) => [answers[hint?.[0]] ?? "", hint?.[1]]),
      isSolved,
    });
  }
  progress.levelId = levelId;
  // Levels that this pack lacks were played in a longer one, which still needs the save.
  const hasAll = played.every(([id]) => levels.indexOf(id) >= 0);
  write(["old levels taken"], hasAll);
}
