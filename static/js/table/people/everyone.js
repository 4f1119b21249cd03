/** Everyone at a crowded table, of whom its view lists only some. */

import { openPanel } from "../../lib/dialogs.js";
import { fill, h } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { personRow } from "./roster.js";

/** @import { Member, Send, TableMessage } from "../types.js" */

const TITLE = _("Everyone at the table");

/** @param {string} name Without case or accents, so that "isik" finds Işık. */
const bare = (name) => name.toUpperCase().normalize("NFD").replace(/\p{M}/gu, "");

/**
 * @param {Member[]} members The answer to a `members` request.
 * @param {TableMessage} message
 * @param {Send} send
 */
export function showEveryone(members, message, send) {
  // The answer to a second tap.
  if (document.getElementById("everyone")) return;
  let people = members.filter(({ bot, left }) => !bot && !left);
  const label = _("Find a name");
  const search = h("input", { type: "search", "aria-label": label, placeholder: label });
  const list = h("ul", { id: "everyone", class: "roster" });
  const nobody = h("p", { class: "muted", role: "status" });

  /** @type {Send} */
  const remove = (command) => {
    if (!send(command)) return false;
    people = people.filter(({ id }) => id !== command.member);
    draw();
    search.focus();
    return true;
  };
  const draw = () => {
    const wanted = bare(search.value.trim());
    const found = people.filter(({ name }) => bare(name).includes(wanted));
    fill(list, ...found.map((member) => personRow(member, message, remove)));
    nobody.textContent = found.length ? "" : _("Nobody here has that name.");
  };
  search.addEventListener("input", draw);
  draw();
  openPanel(TITLE, search, list, nobody);
}
