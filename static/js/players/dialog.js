/** Mute, block or report someone: templates/parts/player_dialog.html. */

import { call, post } from "../lib/api.js";
import { closeOnBackdrop, toast } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { _ } from "../lib/words.js";

export class PlayerDialog {
  #dialog = byId("player", HTMLDialogElement);
  #mute = byId("player-mute", HTMLInputElement);
  #block = byId("player-block", HTMLInputElement);
  #form = byId("report-form", HTMLFormElement);
  #error = byId("player-error");
  /** @type {Record<string, string | number>} */
  #whom = {};

  /** @param {() => void} [onChange] Called once a mute or block is saved. */
  constructor(onChange) {
    this.onChange = onChange;
    closeOnBackdrop(this.#dialog);
    this.#mute.addEventListener("change", () => this.#save(this.#mute.checked ? "muted" : null));
    this.#block.addEventListener("change", () =>
      this.#save(this.#block.checked ? "blocked" : null),
    );
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#report();
    });
  }

  /**
   * @param {string} name
   * @param {{member: number} | {player: string} | {line: number}} whom
   * @param {string | null} [profile]
   */
  open(name, whom, profile) {
    if (JSON.stringify(whom) !== JSON.stringify(this.#whom)) this.#form.reset();
    this.#whom = whom;
    byId("player-name").textContent = name;
    byId("player-report").toggleAttribute("open", "line" in whom);
    byId("player-line").hidden = !("line" in whom);
    Object.assign(byId("player-profile"), { href: profile ?? "", hidden: !profile });
    this.#mute.disabled = this.#block.disabled = true;
    this.#dialog.showModal();
    this.#load();
  }

  /** @param {{line?: string, name?: string, text?: string}} said A chat line. */
  openAbout({ line, name = "", text = "" }) {
    byId("player-line").textContent = text;
    this.open(name, { line: Number(line) });
  }

  #load() {
    const query = new URLSearchParams(
      Object.entries(this.#whom).map(([key, value]) => [key, `${value}`]),
    );
    return this.#attempt(async () => this.#show(await call("GET", `/api/regard?${query}`)));
  }

  /** @param {string | null} regard */
  #save(regard) {
    return this.#attempt(async () => {
      this.#show(await post("/api/regard", { ...this.#whom, regard }));
      this.onChange?.();
    });
  }

  /** @param {{regard: string | null}} answer */
  #show({ regard }) {
    this.#mute.checked = regard !== null;
    this.#mute.disabled = this.#block.checked = regard === "blocked";
    this.#block.disabled = false;
  }

  async #report() {
    const send = byId("report-send", HTMLButtonElement);
    const fields = new FormData(this.#form);
    const body = {
      ...this.#whom,
      complaint: fields.get("complaint"),
      details: fields.get("details"),
    };
    send.disabled = true;
    await this.#attempt(async () => {
      await post("/api/reports", body);
      this.#form.reset();
      this.#dialog.close();
      toast(_("Thank you. The staff will look at it."));
    });
    send.disabled = false;
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    this.#error.textContent = "";
    await work().catch((error) => this.#error.replaceChildren(error.message));
  }
}
