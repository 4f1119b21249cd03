/** The service worker. It shows notifications, and has no part in loading any page. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, url, icon, off, off_label: label } = event.data?.json() ?? {};
  const options = {
    body,
    icon,
    // A page has one notification at a time, and each new one still makes its sound.
    tag: url,
    renotify: true,
    data: { url, off },
    actions: label ? [{ action: "off", title: label }] : [],
  };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  const { url, off } = event.notification.data;
  event.notification.close();
  event.waitUntil(event.action === "off" ? turnOff(off) : show(url));
});

/** @param {string} path */
async function show(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

/**
 * Either half is enough, so it works with the site out of reach.
 * @param {string} path
 */
async function turnOff(path) {
  const subscription = await worker.registration.pushManager.getSubscription();
  await Promise.allSettled([
    subscription?.unsubscribe(),
    fetch(path, { method: "POST", credentials: "omit" }),
  ]);
}
