/** Keeps the screen on at a live table, since a phone that sleeps drops out. */

/** A table where nothing has happened for this long has been put down, and may sleep. */
const FORGOTTEN_AFTER = 15 * 60_000;

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {number | undefined} */
let forgetting;

/** @param {boolean} live Call this whenever the table changes. */
export function keepAwake(live) {
  wanted = live;
  clearTimeout(forgetting);
  if (!live || document.hidden) return release();
  // Browsers have it only over HTTPS, and refuse it when the battery is low.
  lock ??= navigator.wakeLock?.request("screen").catch(() => {
    lock = undefined;
    return undefined;
  });
  forgetting = setTimeout(release, FORGOTTEN_AFTER);
}

function release() {
  lock?.then((sentinel) => sentinel?.release());
  lock = undefined;
}

// A hidden page loses its lock, and Safari may want a touch before it grants one.
for (const sign of ["visibilitychange", "pointerup", "keydown"]) {
  document.addEventListener(sign, () => keepAwake(wanted));
}
