/** Each status of levelpack.h, at its number. */
export const STATUSES = /** @type {const} */ ([
  "ok",
  "invalid-argument",
  "buffer-too-small",
  "not-open",
  "wrong-file-type",
  "unsupported-version",
  "truncated",
  "checksum-mismatch",
  "corrupt",
  "no-such-level",
  "no-such-word",
  "no-such-key",
  "stale-id",
  "missing-argument",
  "no-such-language",
]);

/** @typedef {(typeof STATUSES)[number] | "download-failed"} Status */

/** A file could not be downloaded, is damaged, or lacks what was asked for. */
export class LevelpackError extends Error {
  /** @param {Status} status @param {string} message @param {{cause?: unknown}} [options] */
  constructor(status, message, options) {
    super(message, options);
    this.name = "LevelpackError";
    /** @type {Status} */
    this.status = status;
  }
}

/**
 * Runs `open`, and puts the file's name before the message of any error.
 * @internal
 * @template T @param {string} file @param {() => T | Promise<T>} open
 */
export async function naming(file, open) {
  try {
    return await open();
  } catch (cause) {
    const message = `${file}: ${/** @type {Error} */ (cause).message}`;
    if (cause instanceof LevelpackError) throw new LevelpackError(cause.status, message, { cause });
    throw new Error(message, { cause });
  }
}
