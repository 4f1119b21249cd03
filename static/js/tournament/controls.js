/** What the lobby's buttons do. Each shows while its `data-can` is in the tournament's `can`. */

import { ApiError, goToTable } from "../lib/api.js";
import { ask, toast } from "../lib/dialogs.js";
import { all, byId, fill } from "../lib/dom.js";
import { enable, enabled } from "../lib/focus.js";
import { _, p_ } from "../lib/words.js";
import { chosenName, explainName } from "../players/name-field.js";

/** @import { Player, Tournament } from "./types.js" */

/** @typedef {Parameters<typeof ask>[0]} Question */

/** Longer than the gap in a double tap, whose second half must not land on the next button. */
const SETTLE = 400;

/** @type {Record<string, (tournament: Tournament) => Question | false>} By route. */
const QUESTIONS = {
  start: ({ starts_in: seconds }) =>
    Boolean(seconds) && {
      title: _("Start early?"),
      text: _("Some players may not come until the set time. They sit out, and pay their blinds."),
      yes: _("Start now"),
      no: _("Wait"),
    },
  leave: ({ status }) =>
    status !== "waiting" && {
      title: _("Give up the tournament?"),
      text: _(
        "Your chips go out of play, you take the worst place still open, and you earn nothing.",
      ),
      yes: _("Give up"),
      no: _("Stay in"),
    },
  end: ({ status }) =>
    status === "waiting"
      ? {
          title: _("Cancel the tournament?"),
          text: _("It is called off for everyone who has entered."),
          yes: _("Cancel it"),
          no: _("Keep it"),
        }
      : {
          title: _("End the tournament?"),
          text: _("Play stops at every table. Those still in are placed by their chips."),
          yes: _("End it"),
          no: _("Play on"),
        },
};

export class Controls {
  #problem = byId("problem");
  #busy = false;

  /** @param {import("./feed.js").Feed} feed */
  constructor(feed) {
    this.feed = feed;
    for (const button of all("button[data-can]")) {
      const route = button.dataset.can ?? "";
      button.addEventListener("click", () => {
        if (enabled(button)) this.#act(route, QUESTIONS[route]?.(feed.latest));
      });
    }
    const form = byId("enter", HTMLFormElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send("/api/tournaments/join", { code: feed.latest.invite_url, ...chosenName(form) });
    });
  }

  /** @param {Tournament} tournament */
  show({ can, status, players, bots }) {
    for (const part of all("[data-can]")) part.hidden = !can.includes(part.dataset.can ?? "");
    const lacking = status === "waiting" && players.length + bots < 2;
    byId("takes-two").hidden = !lacking || !can.includes("change");
    enable(byId("start"), !lacking);
  }

  /** @param {Player} player */
  remove({ id, name }) {
    const text = _("They cannot enter this tournament again.");
    const title = _("Remove {name}?", { name });
    this.#act("remove", { title, text, yes: p_("a person", "Remove") }, { player: id });
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {string} table
   */
  watch(button, table) {
    goToTable(button, `${this.feed.path}/watch`, { table }, ({ message }) => toast(message));
  }

  /**
   * @param {string} route
   * @param {Question | false | undefined} question
   * @param {object} [body]
   */
  async #act(route, question, body) {
    if (this.#busy || (question && !(await ask(question)))) return;
    await this.#send(`${this.feed.path}/${route}`, body);
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async #send(path, body) {
    if (this.#busy) return;
    this.#busy = true;
    fill(this.#problem);
    try {
      await this.feed.change(path, body);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!explainName(error, byId("enter-go", HTMLButtonElement)))
        fill(this.#problem, error.message);
    } finally {
      setTimeout(() => {
        this.#busy = false;
      }, SETTLE);
    }
  }
}
