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
  const runtime = await (await download(RUNTIME, { cache: "no-cache" }))
    .json()
    .catch(blame(RUNTIME, true));
  const address = (/** @type {string} */ path) => new URL(path, RUNTIME).href;
  const failure = watchLoading((bytes) => progress(Math.min(bytes / runtime.bytes, 1)));
  const start = async () => {
    const packages = fetch(address(runtime.packages)).then((response) => response.arrayBuffer());
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      importModule(address(`${runtime.pyodide}pyodide.js`)),
      importModule(address(`${runtime.pyodide}pyodide.asm.js`)),
    ]);
    return loadPyodide({
      createPyodideModule,
      indexURL: address(runtime.pyodide),
      stdLibURL: address(runtime.library),
      fsInit: async (/** @type {any} */ files, /** @type {any} */ { sitePackages }) =>
        unpack(new Uint8Array(await packages), files, sitePackages),
    });
  };
  return Promise.race([start(), failure]);
}

/** A file did not come as it should, so the browser is not to blame. */
export class BadDownload extends Error {
  /**
   * @param {RequestInfo | URL} address
   * @param {boolean} isDamaged Did it come whole, but with the wrong contents?
   */
  constructor(address, isDamaged = false) {
    super(String(address));
    this.address = String(address);
    this.isDamaged = isDamaged;
  }
}

/**
 * @param {RequestInfo | URL} address
 * @returns {() => never}
 */
function blame(address, isDamaged = false) {
  return () => {
    throw new BadDownload(address, isDamaged);
  };
}

/** @param {string} address */
function importModule(address) {
  return import(address).catch((error) => {
    if (error instanceof SyntaxError) throw error; // the browser is too old to read it
    throw new BadDownload(address);
  });
}

const plainFetch = fetch;

/** @type {typeof fetch} */
async function download(address, options) {
  const response = await plainFetch(address, options).catch(blame(address));
  return response.ok ? response : blame(address)();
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
          const { done, value } = await reader.read().catch(blame(address)).catch(failed);
          if (done) return stream.close();
          bytes += value.length;
          counted(bytes);
          stream.enqueue(value);
        },
      });
      const kind = response.url.split(".").at(-1);
      if (kind === "bin") {
        const unzipped = new Response(body.pipeThrough(new DecompressionStream("gzip")));
        return new Response(await unzipped.arrayBuffer().catch(blame(address, true)).catch(failed));
      }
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
