/** Introduces a bot. It is loaded when one is tapped. */

import { openPanel } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @typedef {(character: number, level: string) => {title: string, text: string, note: string}} Manner */

/**
 * @param {import("../types.js").Member} bot
 * @param {string} level
 * @param {Manner} [manner] Of a game whose bots have styles.
 */
export function introduce({ name, avatar, character }, level, manner) {
  if (document.querySelector(".character")) return;
  const { title, text, note } = manner?.(character ?? 0, level) ?? {
    title: _("One of the house’s bots"),
    text: _("In this game, all bots of one level play alike."),
    note: "",
  };
  openPanel(
    name,
    h(
      "div",
      { class: "character" },
      h("img", { class: "avatar", src: avatar, alt: "" }),
      h("p", {}, h("strong", {}, title), text),
    ),
    h("p", { class: "help" }, `${note} ${_("A bot sees only what a player in its seat would.")}`),
  );
}
