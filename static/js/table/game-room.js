/** The table once the cards are out: seats, the game's own module, the dock and the log. */

import { ask, flash } from "../lib/dialogs.js";
import { all, byId } from "../lib/dom.js";
import { rescueFocus } from "../lib/focus.js";
import { onSettingsChange, setting } from "../lib/settings.js";
import { addShortcut } from "../lib/shortcuts.js";
import { playSound } from "../lib/sound.js";
import { Dock } from "./dock.js";
import { describeCommon, Log } from "./log.js";
import { nameAt } from "./members.js";
import { settle } from "./motion.js";
import { Narrator } from "./narrator.js";
import { promptFor } from "./prompts.js";
import { Results } from "./results.js";
import { setScene } from "./scene.js";

/** @import { GameEvent, GameModule, GameTable, Room, Send, TableMessage } from "./types.js" */

export class GameRoom {
  /** @type {TableMessage | undefined} */
  #message;
  /** @type {GameTable | undefined} */
  #table;
  /** @type {import("./seat.js").Seat[]} */
  #seats = [];
  #dock = new Dock();
  #title = document.title;
  /** Withdraws an open question once the table has moved on. */
  #question = new AbortController();

  /**
   * @param {GameModule} game
   * @param {import("../lib/api.js").TableAddress} address
   * @param {Send} send
   */
  constructor(game, address, send) {
    this.game = game;
    this.send = send;
    /** @param {GameEvent} event */
    const describe = (event) => game.describe(event, this.#who) ?? describeCommon(event, this.#who);
    this.log = new Log(describe);
    this.narrator = new Narrator(game, describe, this.#who);
    this.results = new Results(address, game.scoreText);
    let order = setting("handOrder");
    onSettingsChange(() => {
      if (order !== setting("handOrder")) this.#sortHand();
      order = setting("handOrder");
    });
  }

  /** @param {TableMessage} message */
  show(message) {
    const before = this.#message;
    const moved = message.turn !== before?.turn;
    this.#message = message;
    byId("room").hidden = byId("open-log").inert = false;
    this.#table ??= this.#setUp(message);
    for (const seat of this.#seats) seat.show(message);

    if (moved) {
      this.#question.abort();
      settle();
      this.#table.draw(message);
      if (message.events.some(({ kind, seat }) => kind === "timeout" && seat === message.seat)) {
        flash("You ran out of time.");
      }
      if (!this.log.add(message.turn, message.events)) this.send({ type: "log" });
    }
    this.narrator.show(message, this.#offer(message));
    if (!message.lesson) this.results.show(message, before !== undefined);

    const myTurn = message.legal.length > 0 && !message.between_hands;
    document.title = myTurn ? `Your turn · ${this.#title}` : this.#title;
    if (myTurn && moved) playSound("turn", 250);
  }

  /** @param {{turn: number, events: GameEvent[]}[]} steps The answer to a `log` request. */
  catchUp(steps) {
    this.log.restore(steps);
    this.narrator.catchUp(steps);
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
      nextLabel: `Next ${byId("room").dataset.handWord}`,
      send: this.send,
      play: this.#play,
      showResults: () => this.results.open(),
    });
    this.#dock.show(message, prompt);
    this.#table?.offer(message);
    rescueFocus([...all("#prompt button"), ...(this.#table?.homes() ?? [])], byId("dock"));
    return prompt;
  }

  #sortHand() {
    if (!this.#message) return;
    this.#table?.draw({ ...this.#message, events: [] });
    this.#table?.offer(this.#message);
  }

  /** @param {TableMessage} message */
  #setUp(message) {
    const { seats, table } = setScene(this.game, message, {
      controls: byId("controls"),
      play: this.#play,
      shortcut: (keys, does, target) => addShortcut("play", keys, does, target),
      who: this.#who,
    });
    this.#seats = seats;
    return table;
  }

  /** @type {Room["play"]} */
  #play = async (action, doubt) => {
    const turn = this.#message?.turn;
    if (doubt && (doubt.always || setting("confirmBigMoves"))) {
      this.#question = new AbortController();
      if (!(await ask({ ...doubt, no: "Go back", signal: this.#question.signal }))) return;
    }
    if (!this.#dock.held && this.send({ type: "move", turn, action })) this.holdControls();
  };

  /** @param {number} seat */
  #who = (seat) => (this.#message ? nameAt(this.#message, seat) : "");
}
