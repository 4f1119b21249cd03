/** The table once the cards are out: seats, the game's own module, the dock and the log. */

import { ask } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { rescueFocus } from "../lib/focus.js";
import { addShortcut, dropShortcuts, press } from "../lib/shortcuts.js";
import { playSound } from "../lib/sound.js";
import { _ } from "../lib/words.js";
import { onSettingsChange, setting } from "../settings/settings.js";
import { askToBuy } from "./chips/buying.js";
import { Dock } from "./dock/dock.js";
import { promptFor } from "./dock/prompts.js";
import { awaitsChips } from "./dock/sidelines.js";
import { Results } from "./ending/results.js";
import { lastMove, myTurn, nameAt } from "./members.js";
import { copyInvite } from "./people/invite.js";
import { takeSeat } from "./people/seat-changes.js";
import { settle } from "./scene/motion.js";
import { clearBanner } from "./scene/overlays.js";
import { setScene } from "./scene/scene.js";
import { describer } from "./telling/describe.js";
import { LastHand, nextHandLabel } from "./telling/last-hand.js";
import { Narrator } from "./telling/narrator.js";
import { tellNews } from "./telling/news.js";
import { RecentHands } from "./telling/recent-hands.js";

/** @import { GameEvent, GameModule, GameTable, Room, Send, TableMessage } from "./types.js" */

export class GameRoom {
  /** @type {TableMessage | undefined} */
  #message;
  #heardAt = 0;
  /** @type {TableMessage | undefined} What the felt shows: that, or the end of the last hand. */
  #drawn;
  /** @type {TableMessage | undefined} A deal that came while the felt showed the last hand. */
  #unseenDeal;
  /** @type {TableMessage | undefined} While it is being drawn, seats go by the names they had then. */
  #drawing;
  /** @type {GameTable | undefined} */
  #table;
  /** @type {import("./scene/seat.js").Seat[]} */
  #seats = [];
  #dock = new Dock();
  lastHand = new LastHand(() => this.#present());
  /** A key for a move is putting the last hand away. */
  #byKey = false;
  #title = document.title;
  /** @type {number | undefined} The member who last paused the game. */
  #pausedBy;
  /** Withdraws an open question once the table has moved on. */
  #question = new AbortController();

  /**
   * @param {GameModule} game
   * @param {import("../lib/api.js").TableAddress} address
   * @param {Send} send
   * @param {import("./telling/log.js").Log} log
   * @param {import("./dock/prompts.js").Handles["tournament"]} tournament
   */
  constructor(game, address, send, log, tournament) {
    this.game = game;
    this.address = address;
    this.send = send;
    this.log = log;
    this.tournament = tournament;
    log.describe = describer(game, () => /** @type {TableMessage} */ (this.#message));
    this.narrator = new Narrator(game, log.describe, this.#who);
    this.recentHands =
      game.loadRecentHands && new RecentHands(game.loadRecentHands, address.id, log.describe);
    this.results = new Results(address, game.scoreText);
    let order = setting("handOrder");
    onSettingsChange(() => {
      if (order !== setting("handOrder")) this.#sortHand();
      order = setting("handOrder");
    });
    byId("scene").addEventListener("seat-wanted", (event) => {
      const seat = /** @type {CustomEvent<number>} */ (event).detail;
      if (this.#message?.can.includes("take_seat")) askToBuy(this.#message, send, seat);
    });
  }

  /** @param {TableMessage} message */
  show(message) {
    const before = this.#message;
    const stepped = message.turn !== before?.turn;
    const moved = !before || lastMove(message) !== lastMove(before);
    [this.#message, this.#heardAt] = [message, performance.now()];
    byId("room").hidden = byId("open-log").inert = false;
    if (!this.#table || message.seat !== before?.seat) this.#table = this.#setUp(message);
    this.recentHands?.show(message);
    tellNews(before, message);
    this.lastHand.note(message, message.between_hands ? this.#table.outcome(message) : null);
    if (stepped && message.turn === message.deal?.turn) this.#unseenDeal = message;

    if (moved) this.#question.abort();
    if (stepped && !this.log.add(message.turn, message.events)) this.send({ type: "log" });
    this.#notePause(message.events);
    this.narrator.show(message, this.#present());
    // A tournament's results are in its lobby.
    if (message.can.includes("review") && !message.tournament)
      this.results.show(message, before !== undefined, this.#table.outcome(message));

    document.title = myTurn(message) ? `${_("Your turn")} · ${this.#title}` : this.#title;
    if (myTurn(message) && moved) playSound("turn", 250);
    // Whoever has just bought back in has no need to ask for the deal as well.
    if (awaitsChips(message)) this.#dealOn();
  }

  /** @param {{turn: number, events: GameEvent[]}[]} steps The answer to a `log` request. */
  catchUp(steps) {
    this.log.restore(steps);
    this.narrator.catchUp(steps);
    this.#notePause(steps.flatMap(({ events }) => events));
    if (this.#message?.status === "paused") this.#offer(this.#message);
  }

  /** After a refusal. */
  offerAgain() {
    if (this.#message) this.#offer(this.#message);
  }

  /** While a move is on its way, or the line is down, there is nothing to press. */
  holdControls() {
    this.#dock.hold();
  }

  /** @returns {import("./dock/prompts.js").Prompt | null} The table's own prompt, even if not shown. */
  #present() {
    const live = this.#message;
    if (!live) return null;
    const [before, message] = [this.#drawn, this.lastHand.message ?? live];
    this.#drawn = message;
    const since = (performance.now() - this.#heardAt) / 1000;
    const endsIn = message.ends_in && Math.max(0, message.ends_in - since);
    for (const seat of this.#seats) seat.show({ ...message, ends_in: endsIn });
    if (message.turn !== before?.turn) this.#draw(message, before);
    return this.#offer(live);
  }

  /**
   * @param {TableMessage} message
   * @param {TableMessage | undefined} before
   */
  #draw(message, before) {
    settle();
    if (message !== this.#message) {
      clearBanner();
      this.#drawStill(message);
      return;
    }
    // A deal has news of its own, such as the blinds or the wilds.
    const deal = this.#unseenDeal;
    this.#unseenDeal = undefined;
    if (deal && deal.turn < message.turn && deal.turn === message.deal?.turn)
      this.#table?.draw(deal);
    const skipped = before?.between_hands && message.turn > before.turn + 1;
    const catchingUp = skipped && message.turn !== message.deal?.turn;
    this.#table?.draw(catchingUp && !message.result ? { ...message, events: [] } : message);
  }

  /** @param {TableMessage} message */
  #drawStill(message) {
    this.#drawing = message;
    this.#table?.draw({ ...message, events: [] });
    this.#drawing = undefined;
  }

  /** @param {TableMessage} message */
  #offer(message) {
    const prompt = promptFor(message, this.#table?.outcome(message) ?? null, {
      nextLabel: nextHandLabel(),
      whyIdle: this.#table?.whyIdle?.(message) ?? _("You have no more to decide"),
      bench: this.#table?.bench?.(message),
      pausedBy: this.#pausedBy,
      heardAt: this.#heardAt,
      tournament: this.tournament,
      send: this.send,
      play: this.#play,
      showResults: () => this.results.open(),
      takeSeat: () => takeSeat(message, this.game.scoreText, this.send),
      buy: () => askToBuy(message, this.send),
      comeBack: (wait) => this.send({ type: "sit_out", out: false, wait }) && this.#dealOn(),
      invite: this.address.code ? (button) => copyInvite(this.address, button) : undefined,
    });
    this.#dock.show(message, this.lastHand.over(prompt), this.#byKey);
    this.#offerMoves(message);
    rescueFocus([this.#dock.button, ...(this.#table?.homes() ?? [])], byId("dock"));
    return prompt;
  }

  /**
   * A game starts a choice afresh when `turn` changes, so it is not told of asides.
   * @param {TableMessage} message
   */
  #offerMoves(message) {
    this.#table?.offer({ ...message, turn: lastMove(message), asides: 0 });
  }

  /** @param {GameEvent[]} events */
  #notePause(events) {
    this.#pausedBy = events.findLast(({ kind }) => kind === "pause")?.member ?? this.#pausedBy;
  }

  #dealOn() {
    if (this.#message?.between_hands && this.#message.legal.length) this.#play({ kind: "next" });
  }

  #sortHand() {
    if (!this.#message || !this.#drawn) return;
    this.#drawStill(this.#drawn);
    this.#offerMoves(this.#message);
  }

  /** @param {TableMessage} message */
  #setUp(message) {
    dropShortcuts("play");
    const { seats, table } = setScene(this.game, message, {
      controls: byId("controls"),
      play: this.#play,
      send: this.send,
      shortcut: (keys, does, target) =>
        addShortcut("play", keys, does, (index) => {
          // A screen reader has gone on to the new hand, so its keys must work.
          this.#byKey = true;
          this.lastHand.dismiss();
          this.#byKey = false;
          if (target instanceof HTMLElement) press(target);
          else target(index);
        }),
      who: this.#who,
    });
    [this.#seats, this.#drawn] = [seats, undefined];
    return table;
  }

  /** @type {Room["play"]} */
  #play = async (action, doubt) => {
    const turn = this.#message?.turn;
    if (doubt && (doubt.always || setting("confirmBigMoves"))) {
      this.#question = new AbortController();
      if (!(await ask({ ...doubt, no: _("Go back"), signal: this.#question.signal }))) return;
    }
    if (this.#dock.held || !this.send({ type: "move", turn, action })) return;
    if (action.kind === "next") this.lastHand.letGo();
    this.holdControls();
  };

  /** @param {number} seat */
  #who = (seat) => (this.#message ? nameAt(this.#drawing ?? this.#message, seat) : "");
}
