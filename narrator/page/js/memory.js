// What this phone chose last time. A browser may refuse to store it, and then it is just forgotten.

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`narrator-1-${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`narrator-1-${name}`, JSON.stringify(value));
  } catch {
    // Private browsing.
  }
}

function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const made = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("screen", made);
  return made;
}

/** The token that opens this screen's seats, under any link of the same laptop. */
export const token = recall("screen") ?? newToken();
