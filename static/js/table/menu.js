import { post } from "../lib/api.js";
import { ask, closeOnBackdrop, toast } from "../lib/dialogs.js";
import { all, byId, h, redraw } from "../lib/dom.js";
import { catalogue, lastOptions, OptionsForm, rememberOptions } from "../lib/options.js";
import { PlayerDialog } from "../lib/player-dialog.js";
import { addShortcut, listShortcuts } from "../lib/shortcuts.js";
import { asAt, me, nameAt } from "./members.js";
import { personRow } from "./roster.js";
import { loadRules } from "./rules.js";
import { handOn, seatsToHandOn } from "./seat-changes.js";

/** @import { Send, TableMessage } from "./types.js" */

export class Menu {
  #dialog = byId("menu", HTMLDialogElement);
  #locks = all("[data-lock]").filter((input) => input instanceof HTMLInputElement);
  #watches = all("[data-watch]").filter((input) => input instanceof HTMLInputElement);
  /** @type {TableMessage | undefined} */
  #message;
  /** @type {OptionsForm | undefined} */
  #pace;
  /** Withdraws the question about leaving, once there is no game to give up. */
  #leaveQuestion = new AbortController();
  /** While true, what the table says of it is no news to the player. */
  leaving = false;

  /**
   * @param {import("../lib/api.js").TableAddress} address
   * @param {Send} send
   */
  constructor(address, send) {
    this.send = send;
    this.table = address.id;
    this.code = address.code;
    for (const button of all("[data-opens]")) {
      const dialog = byId(button.dataset.opens ?? "", HTMLDialogElement);
      button.addEventListener("click", () => dialog.showModal());
      closeOnBackdrop(dialog);
    }
    const players = new PlayerDialog(() => send({ type: "sync" }));
    document.addEventListener("click", ({ target }) => {
      const id =
        target instanceof Element && target.closest("[data-member]")?.getAttribute("data-member");
      const member = this.#message?.members.find((each) => String(each.id) === id);
      if (member) players.open(member.name, { member: member.id }, member.profile);
      const said = target instanceof Element && target.closest("[data-line]");
      if (said instanceof HTMLElement) players.openAbout(said.dataset);
    });
    byId("open-keys").addEventListener("click", listShortcuts);
    addShortcut("table", "?", "This list", listShortcuts);
    byId("open-rules").addEventListener("click", loadRules);
    for (const lock of this.#locks) {
      lock.addEventListener("change", () => send({ type: "lock", locked: lock.checked }));
    }
    for (const watch of this.#watches) {
      watch.addEventListener("change", () => send({ type: "watch", watching: watch.checked }));
    }
    byId("pause").addEventListener("click", () => {
      send({ type: "pause" });
      this.#dialog.close();
    });
    byId("leave").addEventListener("click", async () => {
      const can = this.#message?.can ?? [];
      const otherwise = can.includes("queue")
        ? "It counts for your rating, and twice in a day brings a wait before you can queue."
        : "To keep your seat, just close the page.";
      const text = `You take the worst place still open, and earn nothing. ${otherwise}`;
      this.#leaveQuestion = new AbortController();
      const { signal } = this.#leaveQuestion;
      const question = { title: "Leave for good?", text, yes: "Leave", no: "Stay", signal };
      if (can.includes("forfeit") && !(await ask(question))) return;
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
    const { status, members, host, locked, can } = message;
    this.#message = message;
    byId("leave").textContent = can.includes("forfeit") ? "Leave this game" : "Leave the table";
    if (!can.includes("forfeit")) this.#leaveQuestion.abort();
    this.#offerCheck(message);
    if (can.includes("pace")) this.#offerPace(message);
    for (const part of all("[data-can]")) part.hidden = !can.includes(part.dataset.can ?? "");
    for (const lock of this.#locks) lock.checked = locked;
    for (const watch of this.#watches) watch.checked = !me(message)?.wants_seat;
    // A bot is listed only where its rating matters.
    const people = members.filter(({ bot, left, rating }) => (!bot || rating !== null) && !left);
    byId("menu-friends").hidden = status === "waiting" || (!this.code && people.length < 2);
    const rows = people.map((member) => ({ ...member, score: null }));
    redraw(byId("menu-people"), [rows, status, locked, host, can], () =>
      people.map((member) => personRow(member, message, this.send)),
    );
    const handOvers = seatsToHandOn(message);
    redraw(
      byId("menu-seats"),
      handOvers.map(({ id, name }) => [id, name]),
      () =>
        handOvers.map((holder) => {
          const onclick = () => this.#message && handOn(holder, this.#message, this.send);
          return h(
            "button",
            { class: "button", onclick },
            `Hand on ${nameAt(message, holder.seat ?? 0)}’s seat`,
          );
        }),
    );
    byId("menu-seats").hidden = !handOvers.length;
  }

  /** @param {TableMessage} message */
  #offerPace({ game, options }) {
    const declared = catalogue[game].options.practice.filter(({ name }) => name === "pace");
    this.#pace ??= new OptionsForm(byId("menu-pace"), declared, options, (change) => {
      this.send({ type: "pace", ...change });
      rememberOptions(game, "practice", lastOptions(game, "practice", change));
    });
    this.#pace.show(options);
  }

  /** @param {TableMessage} message */
  #offerCheck(message) {
    const { view, game, can } = message;
    const over = message.between_hands || message.result !== null;
    const handNo = view && can.includes("proof") ? view.hand_no - Number(!over) : 0;
    const button = byId("check-deal");
    button.hidden = !handNo;
    button.textContent = over ? "Check this deal" : "Check the last deal";
    button.onclick = async () => {
      const { checkDeal } = await import("../fair/dialog.js");
      checkDeal({ table: this.table, game, handNo }, (seat, turn) =>
        nameAt(asAt(message, turn), seat),
      );
    };
  }
}
