// The files that outlast a visit, in IndexedDB: {data, time} by path.

import { store } from "./store.js";

/** The folder of the site's own files, and of the owner's scripts and recordings. */
export const SITE = "/site";

let refused = false;

function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(store.name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  return done(request);
}

let database = open();

/** Every kept file, with its path. With no storage there are none, and the first save says so. */
export async function keptFiles() {
  try {
    const files = (await database).transaction("files").objectStore("files");
    const [paths, entries] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
    return paths.map((path, at) => ({ path, ...entries[at] }));
  } catch {
    refused = true;
    return [];
  }
}

/**
 * A text that changes whenever a kept file does, and is empty if there are none. It is null if the storage has failed,
 * or if the owner has scripts or recordings here, which can change any answer.
 */
export async function keptStamp() {
  try {
    const files = (await database).transaction("files").objectStore("files");
    const paths = await done(files.getAllKeys());
    if (refused || paths.some((path) => path.startsWith(`${SITE}/`))) return null;
    return (await done(files.getAll())).map(({ time }, at) => `${paths[at]} ${time}`).join("\n");
  } catch {
    return null;
  }
}

/** Stores all the `entries` or none, and resolves to whether it did. They are by path, and null drops a file. */
export async function keepTogether(entries) {
  const opened = database;
  try {
    const change = (await opened).transaction("files", "readwrite");
    try {
      for (const [path, entry] of Object.entries(entries))
        if (entry) change.objectStore("files").put(entry, path);
        else change.objectStore("files").delete(path);
    } catch (error) {
      change.abort();
      throw error;
    }
    change.commit();
    await done(change);
    return true;
  } catch {
    // Safari drops the connection of a page that was long in the background.
    if (database === opened) (database = open()).catch(() => {});
    return false;
  }
}

/** Stores a file or, with no `entry`, drops it. Returns false if the change before this one was refused. */
export function keep(path, entry) {
  keepTogether({ [path]: entry }).then((stored) => (refused = !stored));
  return !refused;
}
