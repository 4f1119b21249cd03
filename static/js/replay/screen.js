/** Shows one frame of a replay on the real table. */

import { spoken, withCards } from "../cards/words.js";
import { announce } from "../lib/announce.js";
import { byId, fill, h } from "../lib/dom.js";
import { asSentence } from "../lib/words.js";
import { describer } from "../table/describe.js";
import { Log } from "../table/log.js";
import { asAt, nameAt } from "../table/members.js";
import { settle } from "../table/motion.js";
import { Narrator } from "../table/narrator.js";
import { clearBanner } from "../table/overlays.js";
import { setScene } from "../table/scene.js";
import { verdict } from "../table/verdict.js";

/** @import { Finding } from "../pages/findings.js" */
/** @import { GameModule, TableMessage } from "../table/types.js" */

/** Anything longer, such as a crowd's draw for seats, fits a phone only in the small type. */
const LONGEST_HEADING = 80;

export class Screen {
  #at = -2;
  #message;
  #scene;
  /** @type {Finding[]} */
  findings = [];

  /**
   * @param {GameModule} game
   * @param {import("./tape.js").Tape} tape
   */
  constructor(game, tape) {
    this.game = game;
    this.tape = tape;
    this.#message = tape.message(0);
    const last = tape.message(tape.last);
    /** @type {(seat: number, turn: number) => string} */
    this.whoAt = (seat, turn) => nameAt(asAt(last, turn), seat);
    this.log = new Log();
    this.describe = this.log.describe = describer(game, () => last);
    this.narrator = new Narrator(game, this.describe, this.#who);
    byId("room").hidden = false;
    this.#scene = this.#setUp();
  }

  #setUp() {
    const nothing = () => {};
    const hands = { controls: h("div"), play: nothing, shortcut: nothing, who: this.#who };
    return setScene(this.game, this.#message, hands);
  }

  /** @param {number} seat */
  #who = (seat) => nameAt(this.#message, seat);

  /** @param {number} at */
  show(at) {
    const message = this.tape.message(at);
    // Only a step forward is acted out.
    const drawn = at === this.#at + 1 ? message : { ...message, events: [] };
    const reseated = message.seat !== this.#message.seat;
    [this.#at, this.#message] = [at, message];
    if (reseated) this.#scene = this.#setUp();
    const { seats, table } = this.#scene;
    settle();
    clearBanner();
    for (const seat of seats) seat.show(message);
    table.draw(drawn);
    table.offer(drawn);
    this.log.add(message.turn, []);
    this.log.restore(this.tape.frames.slice(this.tape.starts[this.tape.handAt(at)], at + 1));
    this.narrator.show(message, null);

    const [title, detail] = this.#caption(message);
    fill(byId("caption"), h("strong", {}, ...withCards(title)), ...withCards(detail));
    if (this.#findingAt(message.turn)) announce(spoken(`${title}. ${detail}`));
  }

  /** @param {number} turn */
  #findingAt(turn) {
    return this.findings.find((each) => each.turn === turn);
  }

  /** @param {TableMessage} message */
  #caption(message) {
    const finding = this.#findingAt(message.turn);
    if (finding) {
      const lead = finding.grade === "close" ? "A shade better" : "Better";
      return [`${lead}: ${finding.better.label}`, finding.better.reason];
    }
    const over = message.between_hands || message.result;
    const outcome = over ? this.#scene.table.outcome(message) : null;
    if (message.result) return [verdict(message), outcome?.title ?? ""];
    if (outcome) return [outcome.title, outcome.details.map(asSentence).join(" ")];
    const [title = "", ...rest] = message.events.flatMap(
      (each) => this.describe(each, message.turn)?.text ?? [],
    );
    return title.length > LONGEST_HEADING ? ["", title] : [title, rest.slice(-2).join(" ")];
  }
}
