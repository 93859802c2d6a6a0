// The package's entry in Node.js, where `fetch` cannot read from disk.

import { readFile } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { download } from "./download.js";
import { naming } from "./errors.js";
import { host } from "./host.js";

export * from "./levelpack.js";

// One letter before the colon is a Windows drive.
const SCHEME = /^[a-z]{2,}:/i;

host.locate = (place) =>
  (SCHEME.test(`${place}`) ? new URL(place) : pathToFileURL(`${place}`)).href;

host.read = async (url, cache, open) => {
  if (!url.startsWith("file:")) return download(url, cache, open);
  const path = fileURLToPath(url);
  const bytes = await readFile(path);
  return naming(path, () => open(bytes));
};
