// Keeping the screen on during a game. Browsers allow it only on the laptop itself, not over plain HTTP.

let wanted = false;
let lock = null;

async function apply() {
  const held = lock;
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  (await held)?.release();
}

document.addEventListener("visibilitychange", apply);

export function stayAwake(on) {
  if (on === wanted) return;
  wanted = on;
  apply();
}
