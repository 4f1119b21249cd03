import { CardRow } from "../../cards/row.js";
import { withCards } from "../../cards/words.js";
import { fill, h } from "../../lib/dom.js";
import { _, p_ } from "../../lib/words.js";
import { shownTitle } from "../../players/titles.js";
import { atSeat, lastAt, tagOf } from "../members.js";
import { TurnClock } from "./turn-clock.js";
import { Vacancy } from "./vacancy.js";

/** @import { Manner } from "./character.js" */
/** @import { Member, TableMessage } from "../types.js" */

/** One player's place. The room draws who sits there; the game draws what they have. */
export class Seat {
  cards = new CardRow("seat-cards");
  score = h("div", { class: "seat-score" });
  /** Names the viewer's hand. Only the bottom seat shows it. */
  note = h("div", { class: "seat-note" });
  deed = h("div", { class: "seat-deed" });
  avatar = h("img", { class: "avatar", alt: "" });
  /** @type {(() => Promise<{manner: Manner}>) | undefined} Set by a game whose bots have styles. */
  loadManner;
  #name = h("bdi");
  #tag = h("span", { class: "tag" });
  #partner = h("div", { class: "seat-partner" }, _("Partner"));
  #portrait = h("div", { class: "portrait" }, this.avatar);
  #button = h("button", { class: "seat-button", hidden: true });
  #honorific = h("span", { class: "seat-honorific" });
  #status = h("span", { class: "seat-status" });
  #vacancy;

  /**
   * @param {number} number
   * @param {string} spot
   */
  constructor(number, spot) {
    this.number = number;
    this.#vacancy = new Vacancy(number);
    const title = h("div", { class: "seat-title" }, this.#name, this.#tag);
    const plate = h("div", { class: "plate" }, this.#honorific, this.#status, title, this.score);
    this.element = h(
      "div",
      { class: "seat", role: "group", "data-seat": number, "data-spot": spot },
      this.#portrait,
      plate,
      this.cards.element,
      this.deed,
      this.#button,
      this.#vacancy.element,
      spot === "bottom" && this.note,
    );
    this.clock = new TurnClock(this.element, number);
    this.#portrait.append(this.clock.seconds, this.clock.bank);
    plate.append(this.clock.bar);
    if (spot === "bottom") {
      this.cards.element.dataset.part = "hand";
      this.note.dataset.part = "hand-name";
      this.score.dataset.part = "score";
    }
  }

  /** @param {Pick<Member, "name" | "avatar" | "frame" | "title" | "back" | "bot">} member */
  dress(member) {
    if (this.avatar.getAttribute("src") !== member.avatar) this.avatar.src = member.avatar;
    this.#name.textContent = member.name;
    this.element.ariaLabel = member.name;
    this.#portrait.dataset.frame = member.frame ?? "";
    // A bot holds the viewer's own deck.
    if (member.bot) delete this.cards.element.dataset.back;
    else this.cards.element.dataset.back = member.back || "classic";
    this.#honorific.textContent = shownTitle(member.title);
    this.#honorific.hidden = !member.title;
  }

  /** @param {TableMessage} message */
  show(message) {
    const member = atSeat(message, this.number);
    // Whoever has stood up is still drawn, in case their hand is being played out.
    const drawn = lastAt(message, this.number);
    if (drawn) this.dress(drawn);
    this.element.classList.toggle("empty", !member);
    this.#vacancy.show(member ? null : message);
    this.#tag.textContent = member ? tagOf(member, message) : p_("tag on a player", "Left");
    this.#status.textContent = member && !message.result ? statusOf(member) : "";
    this.#button.hidden = !member || member.id === message.you;
    if (member) this.#offerMenu(member, message);
    else this.element.ariaLabel = _("Seat {number}", { number: this.number + 1 });
    const { sides, seat: own } = message;
    if (sides && own !== null && own !== this.number && sides[own] === sides[this.number]) {
      this.element.append(this.#partner);
      this.element.ariaLabel = _("{name}, your partner", { name: this.element.ariaLabel ?? "" });
    }
    const acting = message.actor === this.number;
    this.element.classList.toggle("to-act", acting);
    this.element.ariaCurrent = acting ? "true" : null;
    this.element.classList.toggle("out", !message.ledger && (member?.place ?? 1) > 1);
    this.clock.run(acting ? message.ends_in : null, message);
  }

  /**
   * @param {string} text What the seat last did.
   * @param {"" | "bold" | "alarm"} [tone]
   */
  say(text, tone = "") {
    fill(this.deed, ...withCards(text));
    this.deed.dataset.tone = tone;
  }

  /**
   * @param {Member} member
   * @param {TableMessage} message
   */
  #offerMenu(member, { options }) {
    const { name, bot, id } = member;
    const introduce = async () => {
      const [panel, game] = await Promise.all([import("./character.js"), this.loadManner?.()]);
      panel.introduce(member, String(options.bots), game?.manner);
    };
    this.#button.ariaLabel = bot
      ? _("About {name}", { name })
      : _("Mute, block or report {name}", { name });
    this.#button.onclick = bot ? introduce : null;
    if (bot) delete this.#button.dataset.member;
    else this.#button.dataset.member = String(id);
  }
}

/** @param {Member} member */
function statusOf({ buying, sitting_out: sittingOut }) {
  if (buying) return _("Adding {amount}", { amount: buying });
  return sittingOut ? _("Sitting out") : "";
}

/**
 * The disc that goes round the table with the deal.
 * @param {string} name
 * @param {string} letter
 */
export const marker = (name, letter) =>
  h("b", { class: "marker", role: "img", "aria-label": name }, letter);
