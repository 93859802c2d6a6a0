// The only script in the page itself. It imports nothing before it can show that a download failed.

const [dialog, waiting, failure, retry] =
  /** @type {[HTMLDialogElement, HTMLElement, HTMLElement, HTMLElement]} */ (
    ["loading", "waiting", "failure", "retry"].map((id) => document.getElementById(id))
  );

/**
 * Shows the loading dialog until a download ends, and keeps it open if that fails.
 * @callback WhileLoading
 * @param {Promise<unknown>} download
 * @param {() => void} tryAgain
 * @param {AbortSignal} [cancelled]
 * @returns {Promise<void>}
 */

/** @type {WhileLoading} */
async function whileLoading(download, tryAgain, cancelled) {
  [waiting.hidden, failure.hidden] = [false, true];
  retry.onclick = tryAgain;
  if (!dialog.open) dialog.showModal();
  try {
    await download;
    if (!cancelled?.aborted) dialog.close();
  } catch (error) {
    console.error(error);
    if (cancelled?.aborted) return;
    [waiting.hidden, failure.hidden] = [true, false];
    retry.focus();
  }
}

/** Whether the server has another release by now. This page may be a cached one, or long open. */
async function isOutdated() {
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => undefined);
  const release = (await response?.text())?.match(/<base href="(release-\w+\/)"/)?.[1];
  return release !== undefined && !document.baseURI.endsWith(release);
}

async function start() {
  /** @type {typeof import("./main.js")} */
  const main = await import(new URL("game/main.js", document.baseURI).href);
  await main.start(whileLoading, isOutdated);
}

isOutdated().then((outdated) => outdated && location.reload());
// A browser does not fetch a failed module again, until the page is reloaded.
whileLoading(start(), () => location.reload());

export {};
