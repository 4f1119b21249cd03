/** The end of a game: places, and the way to the next one. */

import { closeOnBackdrop } from "../../lib/dialogs.js";
import { byId, h, redraw } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { _, ordinal } from "../../lib/words.js";
import { catalogue } from "../../options/options.js";
import { ownRow } from "../chips/ledger-rows.js";
import { me, tagOf } from "../members.js";
import { badge } from "../people/roster.js";
import { offerNextGame } from "./next-game.js";
import { honourLines, rewardLines } from "./reward.js";
import { sideResult, verdict } from "./verdict.js";

/** @import { Outcome, TableMessage } from "../types.js" */

/** Time to read the last hand at its full size, before it makes room for the results. */
const LAST_LOOK = 6000;

/** @param {TableMessage} message */
export const goToQueue = ({ game }) => location.assign(`/ranked/${game}/`);

/**
 * As the table beside the results may be drawn too small to read.
 * @param {TableMessage} message
 * @param {Outcome | null} outcome
 */
function lastHandInWords(message, outcome) {
  if (!outcome || message.void || message.ledger) return "";
  // A side's verdict has the score already.
  if (outcome.title === verdict(message) || sideResult(message, message.seat)) return "";
  return [outcome.title, ...outcome.details.slice(0, 1)].join(" · ");
}

export class Results {
  #dialog = byId("results", HTMLDialogElement);
  #again = byId("again", HTMLButtonElement);
  #finished = false;
  #seen = false;
  #mayFollow = false;
  /** @type {number | undefined} */
  #opening;
  /** @type {Promise<typeof import("./finale.js") | undefined> | undefined} */
  #finale;
  /** @type {Parameters<typeof import("./finale.js").celebrate> | undefined} Until it is shown. */
  #moment;

  /**
   * @param {import("../../lib/api.js").TableAddress} address
   * @param {(score: number) => string} scoreText
   */
  constructor(address, scoreText) {
    this.address = address;
    this.scoreText = scoreText;
    closeOnBackdrop(this.#dialog);
  }

  /**
   * @param {TableMessage} message
   * @param {boolean} witnessed Whether the game ended before the player's eyes.
   * @param {Outcome | null} outcome How its last hand ended.
   */
  show(message, witnessed, outcome) {
    const { result, members, next_game: nextGame, reward, can } = message;
    if (!result) return;
    byId("results-title").textContent = verdict(message);
    byId("results-hand").textContent = lastHandInWords(message, outcome);
    // A ring game's result is its ledger.
    byId("standings").hidden = Boolean(message.ledger);
    redraw(byId("standings"), [members, message.void], () => this.#standings(message));
    redraw(byId("reward"), reward, () => (reward ? rewardLines(reward) : []));
    redraw(byId("honours"), reward, () => (reward ? honourLines(reward) : []));
    byId("bots-left").hidden = message.end_reason !== "only_bots";
    const gathering = nextGame && can.includes("follow");
    byId("next-game").hidden = Boolean(nextGame) || !can.includes("again");
    byId("next-note").textContent = gathering
      ? _("Next up: {game}.", { game: catalogue[nextGame].name })
      : "";
    this.#again.textContent = nextGame ? _("Next game") : _("Play again");

    // Or the next game would go on without them, or wait, while they read the results.
    if (gathering && message.next_started && this.#mayFollow && !me(message)?.left)
      this.#again.click();
    this.#mayFollow = !message.next_started;

    if (this.#finished) return;
    this.#finished = true;
    if (can.includes("queue")) this.#again.onclick = () => goToQueue(message);
    else if (can.includes("board"))
      import("../../daily/result.js").then(({ showDailyResult }) => showDailyResult(message));
    else offerNextGame(this.address, message);
    const place = me(message)?.place;
    const won = place === 1 || (ownRow(message)?.net ?? 0) > 0;
    if (witnessed && place) playSound(won ? "fanfare" : "lose", 900);
    // The results are whole without it, should the line be down.
    this.#finale = import("./finale.js").catch(() => undefined);
    this.#moment = [message, won];
    this.#openAfter(witnessed ? LAST_LOOK : 0);
  }

  /**
   * Whoever is in another dialog is left to it, and gets their last look afterwards.
   * @param {number} wait
   */
  #openAfter(wait) {
    const later = () => {
      const busy = document.querySelector("dialog[open]");
      busy?.addEventListener("close", () => this.#seen || this.#openAfter(wait), { once: true });
      return busy;
    };
    if (!later()) this.#opening = setTimeout(() => later() || this.open(), wait);
  }

  async open() {
    this.#seen = true;
    clearTimeout(this.#opening);
    const finale = await this.#finale;
    if (this.#dialog.open) return;
    if (this.#moment) finale?.celebrate(...this.#moment);
    this.#moment = undefined;
    this.#dialog.showModal();
    // The focus goes to the last button, and would scroll the winner out of sight.
    this.#dialog.scrollTop = 0;
  }

  /** @param {TableMessage} message */
  #standings(message) {
    return message.members
      .flatMap((member) => (member.place === null ? [] : [{ member, place: member.place }]))
      .sort((one, other) => one.place - other.place)
      .map(({ member, place }) =>
        h(
          "li",
          {
            class: `${member.id === message.you ? "own" : ""} ${place === 1 && !message.void ? "first" : ""}`,
          },
          h(
            "span",
            { class: "place" },
            message.void ? "–" : (sideResult(message, member.seat)?.word ?? ordinal(place)),
          ),
          ...badge({ ...member, rating: null }, [tagOf({ ...member, away: false }, message)]),
          h("span", { class: "roster-end" }, this.scoreText(member.score ?? 0)),
        ),
      );
  }
}
