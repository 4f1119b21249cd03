/** Shows each `<time data-as>` in the reader's own zone. The server's words for it are in UTC. */

import { all } from "../lib/dom.js";
import { _, locale } from "../lib/words.js";

const DAY = 24 * 3600 * 1000;

/** @type {(at: Date, parts: Intl.DateTimeFormatOptions) => string} */
const spelt = (at, parts) => at.toLocaleDateString(locale, parts);

/** @type {(at: Date, length: "long" | "short") => string} */
function day(at, length) {
  const [then, now] = [new Date(at), new Date()].map((each) => each.setHours(0, 0, 0, 0));
  const near = [_("Today"), _("Tomorrow")][Math.round((then - now) / DAY)];
  return near ?? spelt(at, { weekday: length, day: "numeric", month: length });
}

/** Where the browser speaks the page's language, it knows best whether a clock has 12 hours or 24. */
const own = new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale);
const clock = own.language === new Intl.Locale(locale).language ? own : locale;

/** @param {Date} at */
const time = (at) =>
  at.toLocaleTimeString(clock, { hour: "numeric", minute: "2-digit", timeZoneName: "short" });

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
