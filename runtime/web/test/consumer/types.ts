// It is only type-checked, in a project that has the package installed.

import type { Bytes, Language, ListedFile, Load, Status, Word } from "levelpack";
import { Catalog, GameContent, init, Level, LevelpackError, Pack } from "levelpack";

export async function right(bytes: Bytes, load: Load) {
  await Promise.all([init(), init(bytes), init(new URL("file:///levelpack.wasm"))]);
  const content = await GameContent.open("data", ["de", null], { downloads: load });
  content.addEventListener("languagechange", () => content.strings.get("play"));
  const menu: Language[] = content.languages;
  const missing: ListedFile[] | undefined = await content.missingFiles(bytes);
  const words: Word[] = [...new Pack(bytes, { trusted: true })].flatMap((level) => level.words);
  const daily: Level = Level.fromBytes(content.levels.level(0).toBytes());
  const text: string = new Catalog(bytes).format("words.found", { count: 3 });
  return { menu, missing, words, daily, text };
}

export function statusOf(error: unknown): Status | undefined {
  return error instanceof LevelpackError ? error.status : undefined;
}

export function wrong(content: GameContent, level: Level, error: LevelpackError) {
  // @ts-expect-error: the locales are a list.
  GameContent.open("data", "de");
  // @ts-expect-error: an index is a number.
  content.levels.level("0");
  // @ts-expect-error: a pack takes bytes.
  new Pack("en.lpak");
  // @ts-expect-error: a guess may find nothing.
  level.find("LEND").role;
  // @ts-expect-error: an argument is a text or a number.
  content.strings.format("words.found", { count: [3] });
  // @ts-expect-error: there is no such status.
  error.status === "not-found";
  // @ts-expect-error: only `open` makes one.
  new GameContent();
  // @ts-expect-error: only a pack makes one.
  new Level();
  // @ts-expect-error: it is internal.
  Level.decode;
}
