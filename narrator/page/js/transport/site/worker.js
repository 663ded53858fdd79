// Python, away from the page's thread. It is given each message, and sends back orders and the room's state.

import { EDITION } from "./edition.js";
import { keep, keepTogether, keptFiles, keptStamp, SITE } from "./kept.js";
import { store } from "./store.js";

const [CORE, KEPT] = ["/app", "/kept"];

/** The page says when it is listening. */
let listening;
const page = new Promise((resolve) => (listening = resolve));
const tell = (message) => page.then(() => postMessage(message));

/** The site's own files. One that the owner has removed is kept with no data, or it would come back. */
const published = new Set();

// Python imports some 150 modules from its zip as it starts, and zipimport compiles each twice in a row: once only
// to learn its file's name. Python runs this before most of them, as sitecustomize.py.
const COMPILE_ONCE = `import functools, zipimport
zipimport._compile_source = functools.lru_cache(1)(zipimport._compile_source)`;

class Unreachable extends Error {}

/** Each part, by its name, once it has been fetched and unpacked. */
function fetchParts() {
  const parts = Object.entries(EDITION.parts);
  const files = [...new Set(parts.map(([, address]) => FileStore.fileOf(address)))];
  const total = files.reduce((sum, file) => sum + EDITION.sizes[file], 0);
  let [done, shown] = [0, 0];
  const arrived = (bytes) => {
    done += bytes;
    if (done - shown > total / 100 || done === total) tell({ progress: { done: (shown = done), total } });
  };
  const read = (file) => store.read(file, arrived).catch((error) => Promise.reject(new Unreachable(error.message)));
  const data = new Map(files.map((file) => [file, read(file)]));
  const unpacked = async (address) => {
    const packed = new Blob([FileStore.bytesAt(address, await data.get(FileStore.fileOf(address)))]);
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  };
  return Object.fromEntries(parts.map(([name, address]) => [name, unpacked(address)]));
}

async function moduleOf(part) {
  return import(URL.createObjectURL(new Blob([await (await part).blob()], { type: "text/javascript" })));
}

/** Pyodide asks for its files by name, and would wait for ever for a module that does not compile. */
async function startPython(parts) {
  // Pyodide knows an iPad that poses as a Mac by its touch points, which only the page can see.
  Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
  const compiling = parts["pyodide.asm.wasm"].then(async (part) =>
    WebAssembly.compile(await part.arrayBuffer()),
  );
  const [{ loadPyodide }, { default: createPyodideModule }, compiled, library] = await Promise.all([
    moduleOf(parts["pyodide.mjs"]),
    moduleOf(parts["pyodide.asm.mjs"]),
    compiling,
    parts["python_stdlib.zip"],
    ...Object.values(parts),
  ]);
  self.fetch = async () => library;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(compiled, imports).then((instance) => ({ instance, module: compiled }), reject);
    const lockFileContents = { info: { abi_version: EDITION.abi }, packages: {} };
    const fsInit = (FS, { sitePackages }) => FS.writeFile(`${sitePackages}/sitecustomize.py`, COMPILE_ONCE);
    loadPyodide({ indexURL: "/", lockFileContents, createPyodideModule, fsInit }).then(resolve, reject);
  });
}

function put({ FS }, path, data, time) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, data);
  if (time) FS.utime(path, time, time);
}

async function start() {
  const parts = fetchParts();
  const cached = store.names().catch(() => []);
  const python = await startPython(parts);
  // Left to Pyodide, text would be encoded one character at a time.
  const encoder = new TextEncoder();
  for (const [part, folder] of Object.entries({ core: CORE, site: SITE }))
    for (const [path, text] of Object.entries(await (await parts[part]).json())) {
      put(python, `${folder}/${path}`, encoder.encode(text));
      published.add(`${folder}/${path}`);
    }
  // As in `narrate`: importing would set off hundreds of collections, which find nothing.
  python.runPython(`import gc, sys; gc.set_threshold(50_000); sys.path.insert(0, "${CORE}")`);
  const { Phone } = python.pyimport("narrator.adapters.browser.phone");
  // Read last: until the page listens, another tab may still be writing them.
  const { now } = await page;
  for (const { path, data, time } of await keptFiles())
    if (data) put(python, path, data, time);
    else if (published.has(path)) python.FS.unlink(path);
  const keepFile = (path, data) =>
    keep(path, data && { data: data.toJs(), time: python.FS.stat(path).mtime.getTime() });
  const send = (order) => postMessage({ order });
  return { python, phone: Phone(SITE, KEPT, send, keepFile, now, JSON.stringify([...(await cached)])) };
}

export const started = start();
started.then(
  () => tell({ started: true }),
  (error) =>
    tell({ failed: error instanceof Unreachable ? "unreachable" : "unsupported", why: String(error) }),
);

/** "Saved" is said only once the browser has the owner's files. */
async function onceStored({ python: { FS }, phone }, reply) {
  const paths = JSON.parse(phone.unstored());
  if (paths.length === 0) return reply;
  const entry = (path) =>
    FS.analyzePath(path).exists
      ? { data: FS.readFile(path), time: FS.stat(path).mtime.getTime() }
      : published.has(path) && { data: null };
  const kept = await keepTogether(Object.fromEntries(paths.map((path) => [path, entry(path)])));
  return phone.settle(kept, reply);
}

async function answer({ id, report, route, body, lacking }) {
  const running = await started;
  try {
    if (lacking) return running.phone.lack(JSON.stringify(lacking));
    const reply = running.phone.handle(JSON.stringify(report), route, body);
    const stored = await onceStored(running, reply);
    // The page keeps this answer for its next visit, with a note of the files that it came from.
    postMessage({ id, route, reply: stored, stamp: EDITION.lists.includes(route) ? await keptStamp() : undefined });
  } catch (error) {
    postMessage({ failed: "broken", why: String(error) });
  }
}

/** No message may see a change that could still be undone. */
let inTurn = Promise.resolve();
addEventListener("message", ({ data }) => {
  if (data.hello) listening(data.hello);
  else inTurn = inTurn.then(() => answer(data));
});
