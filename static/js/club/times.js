/** Shows each `<time data-as>` in the reader's own zone. The server's words for it are in UTC. */

import { all } from "../lib/dom.js";

const DAY = 24 * 3600 * 1000;

/** @type {(at: Date, parts: Intl.DateTimeFormatOptions) => string} */
const spelt = (at, parts) => at.toLocaleDateString("en-GB", parts);

/** @type {(at: Date, length: "long" | "short") => string} */
function day(at, length) {
  const [then, now] = [new Date(at), new Date()].map((each) => each.setHours(0, 0, 0, 0));
  const near = ["Today", "Tomorrow"][Math.round((then - now) / DAY)];
  return near ?? spelt(at, { weekday: length, day: "numeric", month: length });
}

/**
 * On the clock that the reader is used to, of 12 hours or 24.
 * @param {Date} at
 */
const time = (at) =>
  at.toLocaleTimeString([], { hour: "numeric", minute: "2-digit", timeZoneName: "short" });

/** @param {Date} at */
export const moment = (at) => `${day(at, "short")}, ${time(at)}`;

/** @type {Record<string, (at: Date) => string>} */
const FORMS = {
  month: (at) => spelt(at, { month: "short" }),
  date: (at) => spelt(at, { day: "numeric" }),
  dated: (at) => spelt(at, { day: "numeric", month: "short", year: "numeric" }),
  day: (at) => day(at, "long"),
  time,
  moment,
};

export function showTimes() {
  for (const element of all("time[data-as]")) {
    const words = FORMS[element.dataset.as ?? ""](new Date(element.getAttribute("datetime") ?? ""));
    if (element.textContent !== words) element.textContent = words;
  }
}

showTimes();
