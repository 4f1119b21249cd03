/** Everyone at a crowded table, of whom its view lists only some. */

import { openPanel } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { personRow } from "./roster.js";

/** @import { Member, Send, TableMessage } from "./types.js" */

const TITLE = "Everyone at the table";

/**
 * @param {Member[]} members The answer to a `members` request.
 * @param {TableMessage} message
 * @param {Send} send
 */
export function showEveryone(members, message, send) {
  // The answer to a second tap.
  if (document.getElementById("everyone")) return;
  let people = members.filter(({ bot, left }) => !bot && !left);
  const label = "Find a name";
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
    const wanted = search.value.trim().toLowerCase();
    const found = people.filter(({ name }) => name.toLowerCase().includes(wanted));
    fill(list, ...found.map((member) => personRow(member, message, remove)));
    nobody.textContent = found.length ? "" : "Nobody here has that name.";
  };
  search.addEventListener("input", draw);
  draw();
  openPanel(TITLE, search, list, nobody);
}
