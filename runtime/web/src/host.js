import { download } from "./download.js";

/** How files are found and read. This is a browser's way, and node.js adds the disk. */
export const host = {
  /** The absolute address of a file or a folder. @param {URL | string} place */
  locate: (place) => new Request(place).url,
  read: download,
};
