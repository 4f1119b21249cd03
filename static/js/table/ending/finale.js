/** What makes the end of a game a moment. It is loaded only then. */

import { all, byId, h, icon, pageData } from "../../lib/dom.js";
import { addStyles } from "../../lib/styles.js";
import { _, figure } from "../../lib/words.js";
import { keepHandInSight } from "./in-sight.js";

/** @import { Reward, TableMessage } from "../types.js" */
/** @typedef {{tier: string, name: string, low: number, high: number}} Band */

const SPARKS = 14;

await addStyles("table/finale.css");

/**
 * Once, just before the results first open.
 * @param {TableMessage} message
 * @param {boolean} won
 */
export function celebrate({ reward, ledger, members, void: isVoid }, won) {
  const dialog = byId("results", HTMLDialogElement);
  // No one hand decides a ring game, and its ledger needs the room.
  if (!ledger) keepHandInSight(dialog);
  const drawn = !ledger && members.every(({ place }) => (place ?? 1) === 1);
  if (won && !drawn && !isVoid) dialog.querySelector("header")?.prepend(cup());
  if (reward?.rating && !reward.rating.to_place)
    byId("reward").firstElementChild?.append(tierTrack(reward.rating));
  if (reward?.coins) countUp(all("#reward .coins")[0], reward.coins);
}

function cup() {
  const sparks = Array.from({ length: SPARKS }, (_spark, index) => {
    const spark = h("i");
    spark.style.setProperty("--turn", `${index / SPARKS}turn`);
    return spark;
  });
  return h("span", { class: "cup", "aria-hidden": "true" }, ...sparks, icon("trophy"));
}

/** @param {NonNullable<Reward["rating"]>} rating */
function tierTrack({ before, after }) {
  /** @type {Band[]} */
  const bands = pageData("bands");
  const band = bands.findLast(({ low }) => after >= low) ?? bands[0];
  const next = bands[bands.indexOf(band) + 1];
  /** @param {number} rating */
  const along = (rating) => Math.min(1, Math.max(0, (rating - band.low) / (band.high - band.low)));
  const track = h(
    "p",
    { class: "tier tier-track", "data-tier": band.tier.toLowerCase() },
    h("i"),
    next && h("small", {}, _("{points} to {tier}", { points: next.low - after, tier: next.name })),
  );
  track.style.setProperty("--from", `${100 * along(before)}%`);
  track.style.setProperty("--to", `${100 * along(after)}%`);
  return track;
}

/**
 * Over the true figure, which keeps its room and is all that a screen reader meets.
 * @param {HTMLElement} amount
 * @param {number} total
 */
function countUp(amount, total) {
  if ("reduceMotion" in document.documentElement.dataset) return;
  const counter = amount.appendChild(h("span", { class: "counter", "aria-hidden": "true" }));
  const timing = counter.animate([], {
    delay: 400,
    duration: 1100,
    easing: "ease-out",
    fill: "backwards",
  });
  timing.onfinish = () => counter.remove();
  const tick = () => {
    const progress = timing.effect?.getComputedTiming().progress ?? 1;
    counter.textContent = `+${figure(Math.round(total * progress))}`;
    if (counter.isConnected) requestAnimationFrame(tick);
  };
  tick();
}
