/** This browser's subscription, kept in step with the site's record of it. */

import { ApiError, call, post } from "../lib/api.js";
import { remember } from "../lib/storage.js";

/**
 * @typedef {object} Choices
 * @property {"guest" | "account" | null} player
 * @property {string} key
 * @property {string | null} endpoint
 * @property {string | null} address
 * @property {boolean} email
 * @property {boolean} turn
 * @property {boolean} club
 * @property {boolean} tournament
 * @property {boolean} match
 */

export const CHOICES = "/api/alerts";
const BROWSER = "/api/alerts/browser";

const registration = () => navigator.serviceWorker.getRegistration();
const subscription = async () => (await registration())?.pushManager.getSubscription();

/**
 * @param {string} key The site's.
 * @returns {Promise<Choices>}
 */
export async function turnOn(key) {
  await navigator.serviceWorker.register("/alerts-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old one may be for another key, or have messages waiting for another player.
  await (await pushManager.getSubscription())?.unsubscribe();
  const fresh = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const choices = await post(BROWSER, fresh.toJSON());
  remember("alerts", "on");
  return choices;
}

/** @returns {Promise<Choices>} */
export async function turnOff() {
  const choices = await call("DELETE", BROWSER);
  remember("alerts", "off");
  await (await subscription())?.unsubscribe();
  return choices;
}

/** For each page of a browser that has them on. */
export async function keepUp() {
  const clearOwn = () => document.hidden || clear(location.pathname);
  document.addEventListener("visibilitychange", clearOwn);
  clearOwn();
  try {
    const [{ endpoint }, held] = await Promise.all([call("GET", CHOICES), subscription()]);
    if (!held) await turnOff();
    else if (!endpoint) await forget(held);
    else if (endpoint !== held.endpoint) await post(BROWSER, held.toJSON());
  } catch (error) {
    // The next page tries again.
    if (!(error instanceof ApiError)) throw error;
  }
}

/**
 * Its player has logged out. Whoever is next sees nothing of theirs, and may be asked afresh.
 * @param {PushSubscription} held
 */
async function forget(held) {
  await Promise.all([held.unsubscribe(), clear()]);
  remember("alerts", null);
}

/** @param {string} [tag] Only the notification that leads to this page. */
async function clear(tag) {
  for (const each of (await (await registration())?.getNotifications({ tag })) ?? []) each.close();
}
