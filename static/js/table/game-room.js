/** The table once the cards are out: seats, the game's own module, the dock and the log. */

import { ask, flash, toast } from "../lib/dialogs.js";
import { all, byId } from "../lib/dom.js";
import { rescueFocus } from "../lib/focus.js";
import { onSettingsChange, setting } from "../lib/settings.js";
import { addShortcut, dropShortcuts } from "../lib/shortcuts.js";
import { playSound } from "../lib/sound.js";
import { describer } from "./describe.js";
import { Dock } from "./dock.js";
import { me, nameAt } from "./members.js";
import { settle } from "./motion.js";
import { Narrator } from "./narrator.js";
import { promptFor } from "./prompts.js";
import { Results } from "./results.js";
import { setScene } from "./scene.js";
import { takeSeat } from "./seat-changes.js";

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
   * @param {import("./log.js").Log} log
   */
  constructor(game, address, send, log) {
    this.game = game;
    this.send = send;
    this.log = log;
    log.describe = describer(game, () => /** @type {TableMessage} */ (this.#message));
    this.narrator = new Narrator(game, log.describe, this.#who);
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
    if (!this.#table || message.seat !== before?.seat) this.#table = this.#setUp(message);
    if (before && claimLapsed(before, message)) toast("That seat is no longer to be had.");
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
    if (message.can.includes("review")) this.results.show(message, before !== undefined);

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
      takeSeat: () => this.#message && takeSeat(this.#message, this.game.scoreText, this.send),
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
    dropShortcuts("play");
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

/**
 * Whether the seat that the viewer asked for went out, or its holder came back.
 * @param {TableMessage} before
 * @param {TableMessage} now
 */
function claimLapsed(before, now) {
  const [was, is] = [me(before), me(now)];
  const waited = typeof was?.claim === "number" && now.status === "playing";
  return waited && is?.claim === null && is.seat === null && is.wants_seat;
}
