/** The list of people, in the waiting room and in the menu. */

import { ask } from "../lib/dialogs.js";
import { h, icon } from "../lib/dom.js";
import { tagOf } from "./members.js";

/** @import { Member, Send, TableMessage } from "./types.js" */

/**
 * A member's picture, name and tags.
 * @param {Member} member
 * @param {string[]} tags
 */
export function badge(member, tags) {
  const { avatar, frame, name, profile, title, rating } = member;
  const about = [title, rating].filter(Boolean).join(" · ");
  return [
    h("span", { "data-frame": frame ?? "" }, h("img", { class: "avatar", src: avatar, alt: "" })),
    h(
      "span",
      { class: "roster-name" },
      h("bdi", {}, profile ? h("a", { href: profile, target: "_blank" }, name) : name),
      about && h("small", {}, about),
    ),
    ...tags.filter(Boolean).map((tag) => h("span", { class: "tag" }, tag)),
  ];
}

/**
 * @param {Member} member
 * @param {TableMessage} message
 * @param {Send} send
 */
export function personRow(member, message, send) {
  const own = member.id === message.you;
  const firstHost = member === message.members.find(({ bot, left }) => !bot && !left);
  const removable = !own && (!firstHost || message.status === "waiting");
  const tags = [
    member.id === message.host ? "Host" : "",
    member.seat === null ? "Watching" : "",
    tagOf(member, message),
  ];
  const remove = async () => {
    const text = firstHost
      ? "Their seat is freed, but they may come back."
      : "They will not be able to come back to this table.";
    if (await ask({ title: `Remove ${member.name}?`, text, yes: "Remove" })) {
      send({ type: "remove", member: member.id });
    }
  };
  const label = `Remove ${member.name}`;
  return h(
    "li",
    {},
    ...badge(member, tags),
    own && h("span", { class: "muted you" }, "(you)"),
    !own &&
      !member.bot &&
      h(
        "button",
        {
          class: "icon-button roster-end",
          "aria-label": `Mute, block or report ${member.name}`,
          "data-member": member.id,
        },
        icon("more"),
      ),
    message.host === message.you &&
      removable &&
      h(
        "button",
        { class: "icon-button roster-end", "aria-label": label, onclick: remove },
        icon("close"),
      ),
  );
}

export function vacantRow() {
  return h(
    "li",
    { class: "muted" },
    h("span", { class: "avatar vacant" }, icon("robot")),
    "The computer takes this seat",
  );
}

/** @param {string} text */
export const headingRow = (text) => h("li", { class: "roster-heading" }, text);
