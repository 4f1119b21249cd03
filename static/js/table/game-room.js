/** The table once the cards are out: seats, the game's own module, the dock and the log. */

import { toast } from "../lib/dialogs.js";
import { byId, h, redraw } from "../lib/dom.js";
import { playSound } from "../lib/sound.js";
import { Dock } from "./dock.js";
import { describeCommon, Log } from "./log.js";
import { nameAt } from "./members.js";
import { settle } from "./motion.js";
import { promptFor } from "./prompts.js";
import { Results } from "./results.js";
import { arrangeSeats } from "./seat.js";

/** @import { Action, GameModule, GameTable, Send, TableMessage } from "./types.js" */

export class GameRoom {
  /** @type {TableMessage | undefined} */
  #message;
  /** @type {GameTable | undefined} */
  #table;
  /** @type {import("./seat.js").Seat[]} */
  #seats = [];
  #dock = new Dock();
  #title = document.title;

  /**
   * @param {GameModule} game
   * @param {import("../lib/api.js").TableAddress} address
   * @param {Send} send
   */
  constructor(game, address, send) {
    this.game = game;
    this.send = send;
    this.log = new Log(
      (event) => game.describe(event, this.#who) ?? describeCommon(event, this.#who),
    );
    this.results = new Results(address, game.scoreText);
  }

  /** @param {TableMessage} message */
  show(message) {
    const before = this.#message;
    this.#message = message;
    byId("room").hidden = byId("open-log").hidden = false;
    this.#table ??= this.#setUp(message);
    for (const seat of this.#seats) seat.show(message);

    if (message.turn !== before?.turn) {
      settle();
      this.#table.draw(message);
      if (message.events.some(({ kind, seat }) => kind === "timeout" && seat === message.seat)) {
        toast("You ran out of time.");
      }
      if (!this.log.add(message.turn, message.events)) this.send({ type: "log" });
    }
    this.#offer(message);
    this.results.show(message, before !== undefined);

    const myTurn = message.legal.length > 0 && !message.between_hands;
    document.title = myTurn ? `Your turn · ${this.#title}` : this.#title;
    if (myTurn && message.turn !== before?.turn) {
      playSound("turn", 250);
      this.log.say("Your turn.");
    }
  }

  /** After a refusal. */
  offerAgain() {
    if (this.#message) this.#offer(this.#message);
  }

  /** While a move is on its way, or the line is down, there is nothing to press. */
  holdControls() {
    this.#dock.hold();
  }

  /** @param {TableMessage} message */
  #offer(message) {
    const prompt = promptFor(message, this.#table?.outcome(message) ?? null, {
      nextLabel: this.game.nextLabel,
      send: this.send,
      play: this.#play,
      showResults: () => this.results.open(),
    });
    this.#dock.show(message, prompt);
    this.#table?.offer(message);
  }

  /** @param {TableMessage} message */
  #setUp(message) {
    const scene = byId("scene");
    this.#seats = arrangeSeats(scene, Number(message.options.seats), message.seat ?? 0);
    const headline = byId("headline");
    return this.game.createTable({
      seats: this.#seats,
      own: this.#seats.find(({ number }) => number === message.seat),
      scene,
      centre: byId("centre"),
      controls: byId("controls"),
      headline: (title, detail) =>
        redraw(headline, [title, detail], () => [h("strong", {}, title), h("span", {}, detail)]),
      play: this.#play,
      who: this.#who,
    });
  }

  /** @param {Action} action */
  #play = (action) => {
    if (this.#dock.held) return;
    if (this.send({ type: "move", turn: this.#message?.turn, action })) this.holdControls();
  };

  /** @param {number} seat */
  #who = (seat) => (this.#message ? nameAt(this.#message, seat) : "");
}
