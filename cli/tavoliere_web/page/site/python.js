// Starting Pyodide with the site's packages, in a worker.

/**
 * What the build wrote in `runtime.json`. Addresses start at that file.
 * @typedef {{pyodide: string, library: string, packages: string, bytes: number}} Runtime
 */

const RUNTIME = new URL("../../runtime.json", import.meta.url);
const BLOCK = 512; // bytes in a block of a tar file

/**
 * @param {(share: number) => void} progress How much has been downloaded, from 0 to 1.
 * @returns {Promise<any>} Pyodide's interface.
 */
export async function startPython(progress) {
  /** @type {Runtime} */
  const runtime = await (await download(RUNTIME, { cache: "no-cache" })).json();
  const address = (/** @type {string} */ path) => new URL(path, RUNTIME).href;
  const failure = watchLoading((bytes) => progress(Math.min(bytes / runtime.bytes, 1)));
  const start = async () => {
    const packages = fetch(address(runtime.packages)).then((response) => response.arrayBuffer());
    const { loadPyodide } = await import(address(`${runtime.pyodide}pyodide.mjs`)).catch(lost);
    return loadPyodide({
      indexURL: address(runtime.pyodide),
      stdLibURL: address(runtime.library),
      fsInit: async (/** @type {any} */ files, /** @type {any} */ { sitePackages }) =>
        unpack(new Uint8Array(await packages), files, sitePackages),
    });
  };
  return Promise.race([start(), failure]);
}

/** A download failed, so the browser is not to blame. */
export class Unreachable extends Error {}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function lost(cause) {
  throw new Unreachable(cause instanceof Error ? cause.message : String(cause));
}

const plainFetch = fetch;

/** @type {typeof fetch} */
async function download(address, options) {
  const response = await plainFetch(address, options).catch(lost);
  return response.ok ? response : lost(`${response.status} ${response.url}`);
}

/**
 * Pyodide tells nothing of its downloads, and only logs a failure to load, so both are watched.
 * @param {(bytes: number) => void} counted
 * @returns {Promise<never>}
 */
function watchLoading(counted) {
  return new Promise((_resolve, reject) => {
    const failed = (/** @type {unknown} */ error) => {
      reject(error);
      return new Promise(() => {});
    };
    let bytes = 0;
    globalThis.fetch = async (address, options) => {
      const response = await download(address, options).catch(failed);
      const reader = response.body.getReader();
      const body = new ReadableStream({
        async pull(stream) {
          const { done, value } = await reader.read().catch(lost).catch(failed);
          if (done) return stream.close();
          bytes += value.length;
          counted(bytes);
          stream.enqueue(value);
        },
      });
      const kind = response.url.split(".").at(-1);
      if (kind === "bin") return new Response(body.pipeThrough(new DecompressionStream("gzip")));
      // Some hosts do not know this type, without which a browser refuses to compile.
      const headers = new Headers(kind === "wasm" ? { "Content-Type": "application/wasm" } : {});
      return new Response(body, { headers });
    };
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(failed);
  });
}

/**
 * Write out a plain tar file. It is done before Python starts, and sooner than Python would.
 * @param {Uint8Array} archive
 * @param {any} files Emscripten's file system.
 * @param {string} folder
 */
function unpack(archive, files, folder) {
  const decoder = new TextDecoder();
  for (let at = 0; archive[at]; ) {
    const field = (/** @type {number} */ start, /** @type {number} */ length) =>
      decoder.decode(archive.subarray(at + start, at + start + length)).split("\0")[0];
    const path = [folder, field(345, 155), field(0, 100)].filter(Boolean).join("/");
    const size = Number.parseInt(field(124, 12), 8);
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, archive.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}
