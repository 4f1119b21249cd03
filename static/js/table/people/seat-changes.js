/** A watcher's way into a game: by a free seat, a bot's, or an absent guest's that the host hands on. */

import { openPanel } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { _, p_ } from "../../lib/words.js";
import { askToBuy } from "../chips/buying.js";
import { atSeat, nameAt } from "../members.js";
import { badge } from "./roster.js";

/** @import { Member, Send, TableMessage } from "../types.js" */

/** @param {TableMessage} message Someone who is out sits on in a seat that is free. */
export const freeSeats = (message) =>
  message.open_seats.filter((seat) => atSeat(message, seat)?.place !== null);

/** @param {TableMessage} message */
const watchersHere = ({ members }) =>
  members.filter(({ seat, away, left }) => seat === null && !away && !left);

/** @param {TableMessage} message */
export function seatsToHandOn(message) {
  if (!message.can.includes("give_seat") || !watchersHere(message).length) return [];
  return message.members.filter(
    ({ guest, away, seat, place }) =>
      guest &&
      away &&
      seat !== null &&
      place === null &&
      !message.members.some(({ claim }) => claim === seat),
  );
}

/**
 * @param {TableMessage} message
 * @param {(score: number) => string} scoreText
 * @param {Send} send
 */
export function takeSeat(message, scoreText, send) {
  const bots = message.open_seats.flatMap((seat) => atSeat(message, seat) ?? []);
  const [free] = freeSeats(message);
  if (free !== undefined || bots.length === 1) {
    askToBuy(message, send, free ?? message.open_seats[0]);
    return;
  }
  /** @param {Member} bot */
  const about = ({ score, seat }) => {
    const { sides, members } = message;
    const partner = members.find(
      (other) =>
        sides &&
        other.seat !== null &&
        other.seat !== seat &&
        sides[other.seat] === sides[seat ?? 0],
    );
    const has = scoreText(score ?? 0);
    return partner ? _("{score}, with {partner}", { score: has, partner: partner.name }) : has;
  };
  const text = message.ledger
    ? _("It is yours from the next deal. The bot leaves with its chips, and you bring your own.")
    : _("It is yours from the next deal, with whatever the bot has by then.");
  choose(
    _("Take a bot’s seat"),
    text,
    p_("a seat", "Take"),
    bots.map((bot) => ({ ...bot, title: about(bot) })),
    ({ seat }) => askToBuy(message, send, seat ?? 0),
  );
}

/**
 * @param {Member} holder
 * @param {TableMessage} message
 * @param {Send} send
 */
export function handOn({ seat }, message, send) {
  const name = nameAt(message, seat ?? 0);
  const text = _(
    "A bot plays until the next deal, and then the seat changes hands, unless {name} is back by then.",
    { name },
  );
  choose(
    _("Who gets {name}’s seat?", { name }),
    text,
    _("Choose"),
    watchersHere(message),
    ({ id }) => send({ type: "give_seat", seat, member: id }),
  );
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} verb
 * @param {Member[]} members
 * @param {(member: Member) => void} chosen
 */
export function choose(title, text, verb, members, chosen) {
  const rows = members.map((member) => {
    const onclick = () => {
      dialog.close();
      chosen(member);
    };
    const attributes = {
      class: "button roster-end",
      "aria-label": `${verb}: ${member.name}`,
      onclick,
    };
    return h(
      "li",
      {},
      ...badge(member, [member.bot ? _("Bot") : ""]),
      h("button", attributes, verb),
    );
  });
  const dialog = openPanel(
    title,
    h("p", { class: "muted" }, text),
    h("ul", { class: "roster" }, ...rows),
  );
}
