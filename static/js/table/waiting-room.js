import { byId, redraw } from "../lib/dom.js";
import { catalogue, OptionsForm } from "../lib/options.js";
import { playSound } from "../lib/sound.js";
import { atSeat } from "./members.js";
import { personRow, vacantRow } from "./roster.js";

/** @import { Send, TableMessage } from "./types.js" */

export class WaitingRoom {
  /** @type {OptionsForm | undefined} */
  #options;
  #company = Number.POSITIVE_INFINITY;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    byId("start").addEventListener("click", () => send({ type: "start" }));
  }

  /** @param {TableMessage} message */
  show(message) {
    const { status, game, mode, options, members, host, you } = message;
    byId("waiting").hidden = status !== "waiting";
    if (status !== "waiting") return;

    if (members.length > this.#company) playSound("turn");
    this.#company = members.length;
    redraw(byId("waiting-people"), [members, host, options], () => this.#rows(message));

    this.#options ??= new OptionsForm(
      byId("waiting-options"),
      catalogue[game].options[mode],
      options,
      (change) => this.send({ type: "options", options: change }),
    );
    this.#options.show(options, host !== you);
    const hostName = members.find(({ id }) => id === host)?.name;
    byId("waiting-note").textContent = host === you ? "" : `Waiting for ${hostName} to start…`;
  }

  /** @param {TableMessage} message */
  #rows(message) {
    const seats = Array.from({ length: Number(message.options.seats) }, (_, seat) => {
      const member = atSeat(message, seat);
      return member ? personRow(member, message, this.send) : vacantRow();
    });
    const watchers = message.members.filter(({ seat }) => seat === null);
    return [...seats, ...watchers.map((member) => personRow(member, message, this.send))];
  }
}
