import { CardRow } from "../../cards/row.js";
import { withCards } from "../../cards/words.js";
import { announce } from "../../lib/announce.js";
import { fill, h } from "../../lib/dom.js";
import { playSound } from "../../lib/sound.js";
import { _, p_ } from "../../lib/words.js";
import { shownTitle } from "../../players/titles.js";
import { atSeat, lastAt, tagOf } from "../members.js";
import { Vacancy } from "./vacancy.js";

/** @import { Manner } from "./character.js" */
/** @import { Member, TableMessage } from "../types.js" */

/** Where the opponents sit, clockwise from the viewer, by how many they are. */
const SPOTS = [
  "top",
  "left-high right-high",
  "left-middle top right-middle",
  "left-low left-high right-high right-low",
  "left-low left-high top right-high right-low",
  "left-low left-middle top-left top-right right-middle right-low",
  "left-low left-middle left-high top right-high right-middle right-low",
  "left-low left-middle left-high top-left top-right right-high right-middle right-low",
  "left-low left-middle left-high top-left top top-right right-high right-middle right-low",
];

const HURRY_SECONDS = 5;
const COUNT_FROM = 10;

/**
 * @param {HTMLElement} scene
 * @param {number} count
 * @param {number} viewer The seat to put at the bottom.
 * @param {boolean} [anticlockwise]
 */
export function arrangeSeats(scene, count, viewer, anticlockwise) {
  const others = SPOTS[count - 2].split(" ");
  const spots = ["bottom", ...(anticlockwise ? others.reverse() : others)];
  const seats = spots.map((_, seat) => new Seat(seat, spots[(seat - viewer + count) % count]));
  scene.dataset.seats = String(count);
  scene.append(...seats.map((seat) => seat.element));
  return seats;
}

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
  #clock = h("div", { class: "seat-clock", hidden: true });
  #seconds = h("div", { class: "seat-seconds", role: "timer" });
  #bank = h("div", { class: "seat-bank" });
  #portrait = h("div", { class: "portrait" }, this.avatar, this.#seconds, this.#bank);
  #button = h("button", { class: "seat-button", hidden: true });
  #honorific = h("span", { class: "seat-honorific" });
  #status = h("span", { class: "seat-status" });
  #vacancy;
  /** @type {number | undefined} */
  #ticking;
  /** The turn in which the player was last told that time is short. */
  #warnedAt = 0;

  /**
   * @param {number} number
   * @param {string} spot
   */
  constructor(number, spot) {
    this.number = number;
    this.#vacancy = new Vacancy(number);
    const title = h("div", { class: "seat-title" }, this.#name, this.#tag);
    this.element = h(
      "div",
      { class: "seat", role: "group", "data-seat": number, "data-spot": spot },
      this.#portrait,
      h("div", { class: "plate" }, this.#honorific, this.#status, title, this.score, this.#clock),
      this.cards.element,
      this.deed,
      this.#button,
      this.#vacancy.element,
      spot === "bottom" && this.note,
    );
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
    this.#runClock(acting ? message.ends_in : null, message);
  }

  /**
   * @param {string} text What the seat last did.
   * @param {"" | "bold" | "alarm"} [tone]
   */
  say(text, tone = "") {
    fill(this.deed, ...withCards(text));
    this.deed.dataset.tone = tone;
  }

  stopClock() {
    clearInterval(this.#ticking);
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

  /**
   * @param {number | null} seconds
   * @param {TableMessage} message
   */
  #runClock(seconds, { options, seat, bank, turn }) {
    this.stopClock();
    this.#clock.hidden = seconds === null;
    this.#seconds.textContent = this.#bank.textContent = "";
    this.element.classList.remove("hurry", "on-bank");
    if (seconds === null) return;

    const whole = Math.max(seconds - bank, Number(options.turn_seconds), 1);
    const end = performance.now() + seconds * 1000;
    const tick = () => {
      const left = Math.max(0, (end - performance.now()) / 1000);
      const onBank = left < bank;
      const shown = onBank || left <= COUNT_FROM ? String(Math.ceil(left)) : "";
      const hurry = left <= HURRY_SECONDS;
      this.#clock.style.scale = `${onBank ? left / bank : (left - bank) / whole} 1`;
      this.element.classList.toggle("on-bank", onBank);
      this.#bank.textContent = onBank
        ? _("Time bank")
        : bank >= 1 && shown
          ? _("+{seconds} s", { seconds: Math.floor(bank) })
          : "";
      this.element.classList.toggle("hurry", hurry);
      if (shown === this.#seconds.textContent) return;
      this.#seconds.textContent = shown;
      if (seat !== this.number) return;
      if (hurry) playSound("tick");
      if (shown === String(COUNT_FROM) && turn !== this.#warnedAt) {
        this.#warnedAt = turn;
        announce(_("{seconds} seconds left.", { seconds: COUNT_FROM }));
      }
    };
    this.#ticking = setInterval(tick, 100);
    tick();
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
