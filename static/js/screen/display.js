/** Draws one table on the shared screen, from its waiting room to its result. */

import { withCards } from "../cards/words.js";
import { byId, fill, h, redraw } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { nameAt } from "../table/members.js";
import { settle } from "../table/scene/motion.js";
import { setScene, setSceneToWatch } from "../table/scene/scene.js";
import { describer } from "../table/telling/describe.js";
import { caption } from "./caption.js";
import { showLevel } from "./level.js";
import { showPeople } from "./people.js";

/** @import { GameModule, TableMessage } from "../table/types.js" */

/** Time to read the last hand before the result takes its place. */
const LAST_LOOK = 8000;

export class Display {
  /** @type {TableMessage | undefined} */
  #message;
  /** @type {ReturnType<typeof setScene> | undefined} From the deal on. */
  #scene;
  /** The last thing that happened, in words. */
  #news = "";
  /** How the last hand ended. */
  #ending = "";
  /** Until when the hand that ended the game stays on the felt. */
  #lookUntil = 0;
  /** @type {number | undefined} */
  #looking;

  /** @param {GameModule} game */
  constructor(game) {
    this.game = game;
    this.describe = describer(game, () => /** @type {TableMessage} */ (this.#message));
  }

  /** @param {TableMessage} message */
  show(message) {
    const before = this.#message;
    this.#message = message;
    if (message.result && before?.view && !before.result) {
      this.#lookUntil = Date.now() + LAST_LOOK;
    }
    const look = this.#lookUntil - Date.now();
    const phase = !message.view ? "gathering" : message.result && look <= 0 ? "over" : "playing";
    this.stop();
    if (look > 0) this.#looking = setTimeout(() => this.show(message), look);
    Object.assign(document.body.dataset, { phase, status: message.status });
    byId("room").hidden = false;

    if (message.view) this.#drawTable(message, message.turn !== before?.turn);
    this.#drawCaption(message, phase === "over");
    showPeople(message, this.game.scoreText);
    showInvitation(message);
  }

  stop() {
    clearTimeout(this.#looking);
  }

  /**
   * @param {TableMessage} message
   * @param {boolean} moved
   */
  #drawTable(message, moved) {
    this.#scene ??= setSceneToWatch(this.game, message, this.#who);
    for (const seat of this.#scene.seats) seat.show(message);
    if (moved) {
      settle();
      this.#scene.table.draw(message);
      const told = message.events.flatMap((each) => this.describe(each, message.turn)?.text ?? []);
      this.#news = told.at(-1) ?? this.#news;
    }
    this.#scene.table.offer(message);
    const board = this.game.levelBoard?.(message);
    // A game that has no levels keeps its headline there.
    byId("headline").hidden = Boolean(board);
    showLevel(board, message.result ? null : message.level_clock);
  }

  /**
   * @param {TableMessage} message
   * @param {boolean} over Whether the result has taken the felt's place.
   */
  #drawCaption(message, over) {
    const ended = message.between_hands || message.result;
    const outcome = (ended && this.#scene?.table.outcome(message)) || null;
    const [title, detail] = caption(message, over ? null : outcome, this.#news);
    redraw(byId("caption"), [title, detail], () => [
      h("strong", {}, ...withCards(title)),
      h("span", {}, ...withCards(detail)),
    ]);

    this.#ending = outcome?.title ?? this.#ending;
    const inDeals = byId("room").dataset.handWord === "deal";
    const label = h("small", {}, inDeals ? _("Previous deal") : _("Previous hand"));
    fill(byId("hand-before"), ...(this.#ending && !ended ? [label, this.#ending] : []));

    const winners = over ? message.members.filter(({ place }) => place === 1) : [];
    fill(byId("winners"), ...winners.map(({ avatar }) => h("img", { src: avatar, alt: "" })));
  }

  /** @param {number} seat */
  #who = (seat) => (this.#message ? nameAt(this.#message, seat) : "");
}

/** @param {TableMessage} message */
function showInvitation({ locked, open_seats: open, view }) {
  byId("join").hidden = locked;
  const otherwise = view ? _("Play next time") : _("Come and watch");
  byId("join-title").textContent = open.length ? _("Take a seat") : otherwise;
}
