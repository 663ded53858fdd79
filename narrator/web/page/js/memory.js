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
