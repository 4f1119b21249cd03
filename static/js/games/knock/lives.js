import { h, svg } from "../../lib/dom.js";
import { livesText } from "./words.js";

/** @param {string} [className] */
export const heart = (className = "") =>
  svg(
    "svg",
    { class: `life ${className}`, viewBox: "0 0 100 100" },
    svg("use", { href: "#suit-h" }),
  );

/**
 * @param {number} lives
 * @param {number} [justLost] Drawn as outlines.
 */
export function hearts(lives, justLost = 0) {
  const all = Array.from({ length: lives + justLost }, (_, at) => heart(at < lives ? "" : "lost"));
  return h("span", { class: "lives", role: "img", "aria-label": livesText(lives) }, ...all);
}
