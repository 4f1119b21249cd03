import { post } from "../lib/api.js";
import { ask, closeOnBackdrop, toast } from "../lib/dialogs.js";
import { all, byId, redraw } from "../lib/dom.js";
import { PlayerDialog } from "../lib/player-dialog.js";
import { addShortcut, listShortcuts } from "../lib/shortcuts.js";
import { me, nameAt } from "./members.js";
import { personRow } from "./roster.js";
import { loadRules } from "./rules.js";

/** @import { Send, TableMessage } from "./types.js" */

export class Menu {
  #dialog = byId("menu", HTMLDialogElement);
  #locks = all("[data-lock]").filter((input) => input instanceof HTMLInputElement);
  #stillIn = false;
  #ranked = false;
  /** @type {import("./types.js").Member[]} */
  #members = [];
  /** While true, what the table says of it is no news to the player. */
  leaving = false;

  /**
   * @param {import("../lib/api.js").TableAddress} address
   * @param {Send} send
   */
  constructor(address, send) {
    this.send = send;
    this.table = address.id;
    for (const button of all("[data-opens]")) {
      const dialog = byId(button.dataset.opens ?? "", HTMLDialogElement);
      button.addEventListener("click", () => dialog.showModal());
      closeOnBackdrop(dialog);
    }
    const players = new PlayerDialog(() => send({ type: "sync" }));
    document.addEventListener("click", ({ target }) => {
      const id =
        target instanceof Element && target.closest("[data-member]")?.getAttribute("data-member");
      const member = this.#members.find((each) => String(each.id) === id);
      if (member) players.open(member.name, { member: member.id }, member.profile);
    });
    byId("open-keys").addEventListener("click", listShortcuts);
    addShortcut("table", "?", "This list", listShortcuts);
    byId("open-rules").addEventListener("click", loadRules);
    for (const lock of this.#locks) {
      lock.addEventListener("change", () => send({ type: "lock", locked: lock.checked }));
    }
    byId("pause").addEventListener("click", () => {
      send({ type: "pause" });
      this.#dialog.close();
    });
    byId("leave").addEventListener("click", async () => {
      const otherwise = this.#ranked
        ? "It counts for your rating."
        : "To keep your seat, just close the page.";
      const text = `You take the worst place still open, and earn nothing. ${otherwise}`;
      const question = { title: "Leave for good?", text, yes: "Leave", no: "Stay" };
      if (this.#stillIn && !(await ask(question))) return;
      this.leaving = true;
      try {
        await post(`/api/tables/${address.id}/leave`);
        location.assign("/");
      } catch (error) {
        this.leaving = false;
        toast(/** @type {Error} */ (error).message);
      }
    });
  }

  /** @param {TableMessage} message */
  show(message) {
    const { mode, status, members, host, you, locked, view } = message;
    this.#members = members;
    this.#ranked = mode === "ranked";
    this.#stillIn =
      view !== null && !message.lesson && message.seat !== null && me(message)?.place === null;
    byId("leave").textContent = this.#stillIn ? "Leave this game" : "Leave the table";
    this.#offerCheck(message);
    byId("pause").hidden = mode !== "practice" || status !== "playing";
    byId("menu-friends").hidden = mode === "practice" || status === "waiting";
    for (const part of all("[data-host-only]")) part.hidden = host !== you;
    for (const lock of this.#locks) lock.checked = locked;
    const people = members.filter(({ bot, left }) => (!bot || mode === "ranked") && !left);
    redraw(byId("menu-people"), [people, host, status], () =>
      people.map((member) => personRow(member, message, this.send)),
    );
  }

  /** @param {TableMessage} message */
  #offerCheck(message) {
    const { view, game, lesson } = message;
    const over = message.between_hands || message.result !== null;
    const handNo = view && !lesson ? view.hand_no - Number(!over) : 0;
    const button = byId("check-deal");
    button.hidden = !handNo;
    button.textContent = over ? "Check this deal" : "Check the last deal";
    button.onclick = async () => {
      const { checkDeal } = await import("../fair/dialog.js");
      checkDeal({ table: this.table, game, handNo }, (seat) => nameAt(message, seat));
    };
  }
}
