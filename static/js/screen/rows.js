/** Draws the shared screen's list of people. */

import { byId, h, redraw } from "../lib/dom.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} [avatar]
 * @property {string} [tag]
 * @property {number} [place]
 * @property {string} [aside] In small type, before the score.
 * @property {string} [score]
 * @property {"vacant" | "out" | "up" | "down"} [tone]
 */

/**
 * @param {string} title
 * @param {Row[]} rows
 */
export function showRows(title, rows) {
  byId("people-title").textContent = title;
  byId("people").style.setProperty("--rows", String(rows.length));
  redraw(byId("people"), rows, () => rows.map((row, at) => drawRow(row, rows[at - 1])));
}

/**
 * @param {Row} row
 * @param {Row | undefined} above Those who are level have their place written once.
 */
function drawRow({ name, avatar, tag, place, aside, score, tone }, above) {
  return h(
    "li",
    { "data-tone": tone },
    place !== undefined && h("span", { class: "row-place" }, place !== above?.place && `${place}`),
    avatar ? h("img", { class: "avatar", src: avatar, alt: "" }) : h("i", { class: "avatar" }),
    h("bdi", {}, name),
    tag && h("span", { class: "tag" }, tag),
    aside && h("small", {}, aside),
    score && h("b", {}, score),
  );
}
