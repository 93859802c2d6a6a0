import { host } from "./host.js";
import { instantiate, loadOnce } from "./library.js";

/**
 * Loads the WebAssembly module, once. If that fails, it can be called again.
 * @param {URL | string | ArrayBuffer | ArrayBufferView} [source] The module's address, its path
 *   in Node.js, or its bytes. By default, the `levelpack.wasm` that comes with this code.
 * @returns {Promise<void>}
 */
// Bundlers find the module by just this form of `new URL`.
export function init(source = new URL("./levelpack.wasm", import.meta.url)) {
  const isAddress = typeof source === "string" || source instanceof URL;
  // Streaming compilation would refuse a server that gives the wrong MIME type.
  return loadOnce(() =>
    isAddress ? host.read(host.locate(source), "no-cache", instantiate) : instantiate(source),
  );
}
