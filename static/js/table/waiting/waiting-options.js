/** The waiting room's options: the host's form, and a summary for everyone else. */

import { byId, drawTerms, fill } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { OptionsForm } from "../../options/form.js";
import {
  catalogue,
  gameOption,
  lastOptions,
  rememberOptions,
  withUsualStructure,
} from "../../options/options.js";
import { lengthOf, presetOf, sameStructure, summaryOf } from "../../options/structure.js";

/** @import { Options } from "../../options/options.js" */
/** @import { Send, TableMessage } from "../types.js" */

export class WaitingOptions {
  #kind = byId("waiting-options").dataset.options ?? "";
  #problem = byId("waiting-error");
  /** @type {TableMessage | undefined} */
  #message;
  /** @type {OptionsForm | undefined} */
  #game;
  /** @type {OptionsForm | undefined} Only the host has one. */
  #form;
  /** @type {(() => void) | undefined} What waits for the table to accept the form's structure. */
  #next;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    byId("waiting-options").addEventListener("input", () => fill(this.#problem));
  }

  /** @param {TableMessage} message */
  show(message) {
    const { game, options, can } = message;
    const hosting = can.includes("options");
    if (!hosting || game !== this.#message?.game) this.#form = this.#next = undefined;
    this.#message = message;
    byId("waiting-summary").hidden = hosting;
    if (hosting) this.#showForm(game, options);
    else this.#showSummary(game, options);

    if (this.#form?.unsaved) return;
    fill(this.#problem);
    this.#next?.();
    this.#next = undefined;
  }

  /**
   * Goes on once the table has all that the host has typed, and not if it refuses any.
   * @param {() => void} next
   */
  whenSaved(next) {
    const form = this.#form;
    if (!form?.finish()) return;
    // Sent again, in case the line dropped with it.
    if (!form.unsaved) next();
    else if (this.send({ type: "options", options: form.structure })) this.#next = next;
  }

  /**
   * @param {string} code
   * @param {string} why
   * @returns {boolean} whether it was the structure that was refused, which stays to be put right.
   */
  refused(code, why) {
    this.#next = undefined;
    if (code !== "bad_options" || !this.#form?.unsaved) return false;
    this.#problem.textContent = why;
    this.#form.unfold();
    return true;
  }

  remember() {
    if (this.#message) rememberOptions(this.#message.game, this.#kind, this.#message.options);
  }

  /**
   * @param {string} game
   * @param {Options} options
   */
  #showForm(game, options) {
    this.#game ??= new OptionsForm(
      byId("waiting-game"),
      [gameOption(game)],
      { game },
      {
        onChange: (change) => this.#changeGame(String(change.game)),
      },
    );
    this.#game.show({ game });
    this.#form ??= new OptionsForm(byId("waiting-options"), this.#declared(game), options, {
      presets: catalogue[game].presets,
      onChange: (change) => {
        this.#next = undefined;
        this.send({ type: "options", options: change });
      },
    });
    this.#form.show(options);
  }

  /**
   * @param {string} game
   * @param {Options} options
   */
  #showSummary(game, options) {
    const { name, presets } = catalogue[game];
    const preset = presetOf(presets, this.#declared(game), options);
    const terms = [
      preset ? [`${name} · ${preset.name}`, lengthOf(preset, options)] : [_("Game"), name],
      ...summaryOf(this.#declared(game), options),
    ];
    drawTerms(byId("waiting-summary"), terms);
  }

  /** @param {string} game */
  #changeGame(game) {
    const last = lastOptions(game, this.#kind, this.#message?.options);
    // The clock is left alone, and with it what happens when someone is away.
    delete last.turn_seconds;
    const usual = withUsualStructure(game, this.#kind, last);
    this.send({ type: "game", game, options: usual });
    // Apart, so that house rules that cannot be played do not stop the change of game.
    if (sameStructure(this.#declared(game), last, usual)) return;
    const structure = Object.entries(last).filter(([name, value]) => value !== usual[name]);
    this.send({ type: "options", options: Object.fromEntries(structure) });
  }

  /** @param {string} game */
  #declared(game) {
    return catalogue[game].options[this.#kind];
  }
}
