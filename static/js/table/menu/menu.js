/** The table's menu: who is here, and the ways to the page's other dialogs. */

import { closeOnBackdrop } from "../../lib/dialogs.js";
import { all, byId, redraw } from "../../lib/dom.js";
import { addShortcut, listShortcuts } from "../../lib/shortcuts.js";
import { _ } from "../../lib/words.js";
import { PlayerDialog } from "../../players/dialog.js";
import { openLedger } from "../chips/ledger.js";
import { asAt, nameAt } from "../members.js";
import { crowdRow, personRow, removable } from "../people/roster.js";
import { HostMenu } from "./host-menu.js";
import { loadRules } from "./rules.js";
import { SeatMenu } from "./seat-menu.js";

/** @import { Member, Send, TableMessage } from "../types.js" */

export class Menu {
  #seat;
  #host;
  /** @type {TableMessage | undefined} */
  #message;
  /** @type {Member[]} At a crowded table, as last asked for. */
  #everyone = [];

  /**
   * @param {import("../../lib/api.js").TableAddress} address
   * @param {Send} send
   */
  constructor(address, send) {
    this.send = send;
    this.table = address.id;
    this.code = address.code;
    const close = () => byId("menu", HTMLDialogElement).close();
    this.#seat = new SeatMenu(address.id, send, close);
    this.#host = new HostMenu(send, close);
    for (const button of all("[data-opens]")) {
      const dialog = byId(button.dataset.opens ?? "", HTMLDialogElement);
      button.addEventListener("click", () => dialog.showModal());
      closeOnBackdrop(dialog);
    }
    const players = new PlayerDialog(() => send({ type: "sync" }));
    document.addEventListener("click", ({ target }) => {
      const id =
        target instanceof Element && target.closest("[data-member]")?.getAttribute("data-member");
      const known = [...(this.#message?.members ?? []), ...this.#everyone];
      const member = known.find((each) => String(each.id) === id);
      if (member) players.open(member.name, { member: member.id }, member.profile);
      const said = target instanceof Element && target.closest("[data-line]");
      if (said instanceof HTMLElement) players.openAbout(said.dataset);
    });
    byId("open-keys").addEventListener("click", listShortcuts);
    addShortcut("table", "?", _("This list"), listShortcuts);
    byId("open-rules").addEventListener("click", loadRules);
    byId("menu-ledger").addEventListener("click", () => {
      close();
      openLedger();
    });
  }

  /** While true, what the table says of it is no news to the player. */
  get leaving() {
    return this.#seat.leaving;
  }

  /** @param {TableMessage} message */
  show(message) {
    const { can, ledger, view } = message;
    this.#message = message;
    for (const part of all("[data-can]")) part.hidden = !can.includes(part.dataset.can ?? "");
    byId("menu-ledger").hidden = !ledger || !view;
    this.#seat.show(message);
    this.#host.show(message);
    this.#listPeople(message);
    this.#offerCheck(message);
  }

  /** @param {Member[]} members */
  async showEveryone(members) {
    this.#everyone = members;
    const { showEveryone } = await import("../people/everyone.js");
    if (this.#message) showEveryone(members, this.#message, this.send);
  }

  /** @param {TableMessage} message */
  #listPeople(message) {
    const { status, members, headcount, host, owner, locked, can } = message;
    // A bot is listed only where its rating matters, or to be taken away.
    const people = members.filter(
      (member) =>
        !member.left && (!member.bot || member.rating !== null || removable(member, message)),
    );
    byId("menu-friends").hidden = status === "waiting" || (!this.code && people.length < 2);
    const rows = people.map((member) => ({ ...member, score: null }));
    const facts = [rows, headcount, status, locked, host, owner, can.includes("remove")];
    redraw(byId("menu-people"), facts, () => [
      ...people.map((member) => personRow(member, message, this.send)),
      crowdRow(message, this.send),
    ]);
  }

  /** @param {TableMessage} message */
  #offerCheck(message) {
    const { view, game, can } = message;
    const over = message.between_hands || message.result !== null;
    const handNo = view && can.includes("proof") ? view.hand_no - Number(!over) : 0;
    const button = byId("check-deal");
    button.hidden = !handNo;
    button.textContent = over ? _("Check this deal") : _("Check the last deal");
    button.onclick = async () => {
      const { checkDeal } = await import("../../fair/dialog.js");
      checkDeal({ table: this.table, game, handNo }, (seat, turn) =>
        nameAt(asAt(message, turn), seat),
      );
    };
  }
}
