import { LevelpackError, naming } from "./errors.js";

/** @import { Bytes } from "./types.js" */

const PAGE_INSTEAD = "the server sent a web page, so the file is probably missing";

/**
 * Fetches a file and gives it to `open`, which throws if it is not the right one.
 * @template T
 * @param {string} url @param {RequestCache} cache
 * @param {(bytes: Bytes) => T | Promise<T>} open
 * @returns {Promise<T>}
 */
export function download(url, cache, open) {
  return naming(url, async () => {
    const response = await request(url, cache);
    try {
      return await accept(response, open);
    } catch (error) {
      if (cache === "reload") throw error;
      // The browser may have kept a wrong answer, such as one given while a release was being copied.
      return accept(await request(url, "reload"), open);
    }
  });
}

/** @param {string} url @param {RequestCache} cache */
function request(url, cache) {
  return fetch(url, { cache }).catch(interrupted);
}

/** @template T @param {Response} response @param {(bytes: Bytes) => T | Promise<T>} open */
async function accept(response, open) {
  if (!response.ok) throw new LevelpackError("download-failed", `HTTP ${response.status}`);
  const bytes = await response.arrayBuffer().catch(interrupted);
  try {
    return await open(bytes);
  } catch (cause) {
    // The type only explains a failure, since some servers give it to every file.
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    throw isPage ? new LevelpackError("download-failed", PAGE_INSTEAD, { cause }) : cause;
  }
}

/** @param {Error} cause @returns {never} */
function interrupted(cause) {
  throw new LevelpackError("download-failed", `the download failed (${cause.message})`, { cause });
}
