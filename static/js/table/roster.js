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
  const removable = !own && (!firstHost || message.status === "waiting" || member.seat === null);
  // The waiting room has headings to say so.
  const watches = member.seat === null && message.status !== "waiting";
  const tags = [
    member.id === message.host ? "Host" : "",
    watches ? (member.claim === null ? "Watching" : "Next deal") : "",
    tagOf(member, message),
  ];
  const remove = async () => {
    const text = `${seatAfterRemoval(member, message)} ${
      firstHost ? "They may come back by the link." : shutOut(message)
    }`.trim();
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
    message.can.includes("remove") &&
      removable &&
      h(
        "button",
        { class: "icon-button roster-end", "aria-label": label, onclick: remove },
        icon("close"),
      ),
  );
}

/**
 * @param {Member} member
 * @param {TableMessage} message
 */
function seatAfterRemoval({ seat, place }, { status, sides }) {
  if (seat === null) return "";
  if (status === "waiting") return "Their seat is freed for someone else, or for the computer.";
  if (place !== null) return "They keep the place that they finished in.";
  const rest = sides ? "a bot plays on for their partner" : "their seat is out of the game";
  return `They take the worst place still open, and ${rest}.`;
}

/** @param {TableMessage} message */
function shutOut({ locked }) {
  const loophole = locked ? "" : " Lock the table too, or they could return as a new guest.";
  return `They are shut out of this table and its next games.${loophole}`;
}

/** @param {(() => void) | false} sit What to do if the viewer wants it, and may have it. */
export function vacantRow(sit) {
  return h(
    "li",
    { class: "muted" },
    h("span", { class: "avatar vacant" }, icon("robot")),
    "The computer takes this seat",
    sit && h("button", { class: "button roster-end", onclick: sit }, "Sit here"),
  );
}

/** @param {string} text */
export const headingRow = (text) => h("li", { class: "roster-heading" }, text);
