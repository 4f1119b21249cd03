/** The list of people, in the waiting room and in the menu. */

import { ask } from "../../lib/dialogs.js";
import { h, icon } from "../../lib/dom.js";
import { _, n_, p_ } from "../../lib/words.js";
import { shownTitle } from "../../players/titles.js";
import { tagOf, unlisted } from "../members.js";

/** @import { Member, Send, TableMessage } from "../types.js" */

/**
 * A member's picture, name and tags.
 * @param {Member} member
 * @param {string[]} tags
 */
export function badge(member, tags) {
  const { avatar, frame, name, profile, title, rating } = member;
  const about = [shownTitle(title), rating].filter(Boolean).join(" · ");
  // Before `src`, or a list of hundreds would fetch them all at once.
  const picture = { class: "avatar", loading: "lazy", src: avatar, alt: "" };
  return [
    h("span", { "data-frame": frame ?? "" }, h("img", picture)),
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
  // The waiting room has headings to say so.
  const watches = member.seat === null && message.status !== "waiting";
  const tags = [
    member.id === message.host ? p_("tag on a player", "Host") : "",
    watches ? (member.claim === null ? p_("tag on a player", "Watching") : _("Next deal")) : "",
    tagOf(member, message) || (member.sitting_out ? _("Sitting out") : ""),
  ];
  const remove = async () => {
    const text = `${seatAfterRemoval(member, message)} ${wayBack(member, message)}`.trim();
    // A bot that has not played is as easily put back.
    const harmless = member.bot && (message.status === "waiting" || member.seat === null);
    if (
      harmless ||
      (await ask({
        title: _("Remove {name}?", { name: member.name }),
        text,
        yes: p_("a player", "Remove"),
      }))
    ) {
      send({ type: "remove", member: member.id });
    }
  };
  const label = _("Remove {name}", { name: member.name });
  return h(
    "li",
    {},
    ...badge(member, tags),
    own && h("span", { class: "muted you" }, _("(you)")),
    !own &&
      !member.bot &&
      h(
        "button",
        {
          class: "icon-button roster-end",
          "aria-label": _("Mute, block or report {name}", { name: member.name }),
          "data-member": member.id,
        },
        icon("more"),
      ),
    removable(member, message) &&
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
export function removable(member, message) {
  const { can, you, status, ledger } = message;
  if (!can.includes("remove") || member.id === you) return false;
  if (status === "waiting") return true;
  if (member.bot) return member.claim !== null || (ledger !== null && member.place === null);
  return member.seat === null || member.id !== message.owner;
}

/**
 * @param {Member} member
 * @param {TableMessage} message
 */
function seatAfterRemoval({ seat, place }, { status, sides, ledger, fills_seats: fills }) {
  if (seat === null) return "";
  if (status === "waiting") {
    return fills
      ? _("Their seat is freed for someone else, or for the computer.")
      : _("Their seat is freed for someone else.");
  }
  if (place !== null) return _("They keep the place that they finished in.");
  if (ledger) return _("They leave with their chips, and the ledger keeps what they won or lost.");
  return sides
    ? _("They take the worst place still open, and a bot plays on for their partner.")
    : _("They take the worst place still open, and their seat is out of the game.");
}

/**
 * @param {Member} member
 * @param {TableMessage} message
 */
function wayBack(member, message) {
  if (member.bot) return "";
  if (member.id === message.owner) return _("They may come back by the link.");
  const shutOut = _("They are shut out of this table and its next games.");
  const loophole = _("Lock the table too, or they could return as a new guest.");
  return message.locked ? shutOut : `${shutOut} ${loophole}`;
}

/**
 * Says what becomes of these empty seats, and offers the first.
 * @param {number[]} seats
 * @param {TableMessage} message
 * @param {Send} send
 */
export function vacantRow([seat, ...more], { can, fills_seats: fills }, send) {
  const empty = more.length + 1;
  const fate = fills
    ? n_("The computer takes this seat", "The computer takes the {count} empty seats", empty)
    : n_("One seat stays free", "{count} seats stay free", empty);
  /** @type {(type: string, label: string) => HTMLElement | false} */
  const offer = (type, label) =>
    can.includes(type) &&
    h("button", { class: "button roster-end", onclick: () => send({ type, seat }) }, label);
  return h(
    "li",
    { class: "muted" },
    h("span", { class: "avatar vacant" }, icon(fills ? "robot" : "friends")),
    fate,
    offer("take_seat", _("Sit here")),
    !fills && offer("seat_bot", _("Seat a bot")),
  );
}

/**
 * Stands for the watchers who are not listed, if there are any.
 * @param {TableMessage} message
 * @param {Send} send
 */
export function crowdRow(message, send) {
  const onclick = () => send({ type: "members" });
  return (
    unlisted(message) > 0 &&
    h(
      "li",
      { class: "muted" },
      h("span", { class: "avatar vacant" }, icon("friends")),
      n_("And {count} more", "And {count} more", unlisted(message)),
      h("button", { class: "button roster-end", onclick }, _("Show all")),
    )
  );
}

/** @param {string} text */
export const headingRow = (text) => h("li", { class: "roster-heading" }, text);
