/** Sends what the player says, and shows what is said as bubbles and in the log. */

import { announce } from "../../lib/announce.js";
import { flash } from "../../lib/dialogs.js";
import { all, byId, h, icon } from "../../lib/dom.js";
import { addShortcut } from "../../lib/shortcuts.js";
import { playSound } from "../../lib/sound.js";
import { _ } from "../../lib/words.js";
import { stepThroughLines } from "./chat-lines.js";

/** @import { Outbox } from "./outbox.js" */
/** @import { ChatLine, TableMessage } from "../types.js" */

export class Chat {
  #field = /** @type {HTMLInputElement | null} */ (document.getElementById("chat-text"));
  /** @type {TableMessage | undefined} */
  #table;
  /** @type {Map<number, HTMLElement>} */
  #bubbles = new Map();

  /**
   * @param {import("../telling/log.js").Log} log
   * @param {Outbox} outbox
   */
  constructor(log, outbox) {
    this.log = log;
    this.outbox = outbox;
    for (const button of all("[data-say]")) {
      button.addEventListener("click", () => {
        if (outbox.add(button.dataset.say ?? "")) log.setOpen(false);
      });
    }
    const field = this.#field;
    const first = field ?? all("[data-say]").at(0);
    if (first) {
      addShortcut("table", "/", _("Chat"), () => {
        log.setOpen(true);
        first.focus();
      });
    }
    if (field) import("./on-screen-keyboard.js").then((it) => it.keepAboveKeyboard(byId("log")));
    stepThroughLines(byId("log-lines"));
    field?.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      if (field.value.trim()) outbox.add(field.value);
      field.value = "";
    });
  }

  /** @param {TableMessage} message */
  show(message) {
    this.#table = message;
    if (!message.chat) return;
    this.log.restoreChat(message.chat.map((line) => entry(line, line.member === message.you)));
    for (const { key } of message.chat) this.outbox.take(key);
    this.outbox.sendAgain();
  }

  /** @param {ChatLine} line */
  hear(line) {
    const own = line.member === this.#table?.you;
    this.outbox.take(line.key);
    if (!this.log.addChat(entry(line, own), !own)) return;
    if (!own) playSound("tick");
    const text = translated(line.text);
    announce(_("{name} says: {text}", { name: line.name, text }));
    const seat = this.#table?.members.find(({ id }) => id === line.member)?.seat;
    const place = document.querySelector(`.seat[data-seat="${seat}"]`);
    if (place instanceof HTMLElement) this.#bubble(line, place);
    else if (!own && !this.log.inSight) flash(`\u2068${line.name}\u2069: ${text}`);
  }

  /** @param {string} key Of a line that goes back in the box. */
  refused(key) {
    const text = this.outbox.take(key);
    if (this.#field && text) this.#field.value = `${text} ${this.#field.value}`.trim();
  }

  /**
   * In the scene and not the seat, so that it shows above a showdown.
   * @param {ChatLine} line
   * @param {HTMLElement} seat
   */
  #bubble({ member, text }, seat) {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = seat;
    const spot = seat.dataset.spot ?? "";
    const from = spot === "bottom" ? "own" : spot.includes("right") ? "right" : "left";
    const attributes = { class: "bubble", "data-from": from, "aria-hidden": "true" };
    const bubble = h("div", attributes, words(text));
    bubble.style.left = `${offsetLeft + offsetWidth * { own: 0.13, left: 0.1, right: 0.9 }[from]}px`;
    // The low seats speak upwards, and the viewer over their own name, so that no hand is covered.
    if (spot.endsWith("low")) bubble.style.bottom = `calc(100% - ${offsetTop}px)`;
    else bubble.style.top = `${offsetTop + (from === "own" ? 0 : offsetHeight)}px`;
    this.#bubbles.get(member)?.remove();
    this.#bubbles.set(member, byId("scene").appendChild(bubble));
    setTimeout(() => bubble.remove(), 3000 + 40 * text.length);
  }
}

/**
 * @param {ChatLine} line
 * @param {boolean} own
 */
function entry({ id, turn, name, text }, own) {
  const said = h("span", {}, h("strong", {}, h("bdi", {}, name)), " ", words(text));
  const attributes = {
    "data-line": id,
    "data-name": name,
    "data-text": translated(text),
    "aria-label": _("{name} {text}: mute, block or report", { name, text: translated(text) }),
  };
  const content = own ? said : h("button", attributes, said, icon("more"));
  return { id, turn, element: h("li", { class: "said" }, content) };
}

/**
 * A quick phrase travels in English, and reads as it does on the reader's own button.
 * @param {string} text
 */
const translated = (text) =>
  all(".phrases [data-say]").find(({ dataset }) => dataset.say === text)?.textContent ?? text;

/**
 * An emote is drawn as on its button, since fonts differ.
 * @param {string} text
 */
function words(text) {
  const face = all(".emotes [data-say]").find(({ dataset }) => dataset.say === text);
  if (!face?.firstElementChild) return h("bdi", {}, translated(text));
  return h(
    "span",
    { role: "img", "aria-label": face.ariaLabel },
    face.firstElementChild.cloneNode(true),
  );
}
