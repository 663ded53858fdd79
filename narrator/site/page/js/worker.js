// Python, away from the page's thread. It is given each message, and sends back orders and the room's state.

import { EDITION } from "./edition.js";
import { keep, keptFiles } from "./kept.js";
import { read, unpacked } from "./store.js";

const [CORE, SITE, KEPT] = ["/app", "/site", "/kept"];

/** The page says when it is listening. */
let listening;
const page = new Promise((resolve) => (listening = resolve));
const tell = (message) => page.then(() => postMessage(message));

class Unreachable extends Error {}

function fetchParts() {
  const parts = Object.entries(EDITION.parts);
  const total = parts.reduce((sum, [, [, bytes]]) => sum + bytes, 0);
  let [done, shown] = [0, 0];
  const arrived = (bytes) => {
    done += bytes;
    if (done - shown > total / 100 || done === total) tell({ progress: { done: (shown = done), total } });
  };
  const fetched = (file) =>
    read(file, arrived).then(unpacked, (error) => Promise.reject(new Unreachable(error.message)));
  return Object.fromEntries(parts.map(([name, [file]]) => [name, fetched(file)]));
}

async function moduleOf(part) {
  return import(URL.createObjectURL(new Blob([await (await part).blob()], { type: "text/javascript" })));
}

/** Pyodide asks for its files by name, and would wait for ever for a module that does not compile. */
async function startPython(parts) {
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
    loadPyodide({ indexURL: "/", lockFileContents, createPyodideModule }).then(resolve, reject);
  });
}

function put({ FS }, path, data, time) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, data);
  if (time) FS.utime(path, time, time);
}

async function start() {
  const parts = fetchParts();
  const python = await startPython(parts);
  for (const [part, folder] of Object.entries({ core: CORE, site: SITE }))
    for (const [path, text] of Object.entries(await (await parts[part]).json()))
      put(python, `${folder}/${path}`, text);
  python.runPython(`import sys; sys.path.insert(0, "${CORE}")`);
  const { Phone } = python.pyimport("narrator.phone.phone");
  // Read last: until the page listens, another tab may still be writing them.
  const { now } = await page;
  for (const { path, data, time } of await keptFiles()) put(python, path, data, time);
  const keepFile = (path, data) =>
    keep(path, data && { data: data.toJs(), time: python.FS.stat(path).mtime.getTime() });
  return { python, phone: Phone(SITE, KEPT, (order) => postMessage({ order }), keepFile, now) };
}

export const started = start();
started.then(
  () => tell({ started: true }),
  (error) =>
    tell({ failed: error instanceof Unreachable ? "unreachable" : "unsupported", why: String(error) }),
);

addEventListener("message", async ({ data: { hello, id, report, route, body, lacking } }) => {
  if (hello) return listening(hello);
  const { phone } = await started;
  try {
    if (lacking) phone.lack(JSON.stringify(lacking));
    else postMessage({ id, reply: phone.handle(JSON.stringify(report), route, body) });
  } catch (error) {
    postMessage({ failed: "broken", why: String(error) });
  }
});
