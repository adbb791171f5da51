// Files that go to the reader, and files that go to Python.

import { h } from "../dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Some bytes, for a message.
 * @param {Uint8Array} bytes
 */
export function base64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * The start of a file, for a message.
 * @param {File} file
 * @param {number} mostBytes
 */
export async function fileContents(file, mostBytes) {
  return base64(new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
}
