/** Shows one frame of a replay on the real table. */

import { spoken, withCards } from "../cards/words.js";
import { adviceOf } from "../coach/words.js";
import { announce } from "../lib/announce.js";
import { byId, fill, h } from "../lib/dom.js";
import { asSentence } from "../lib/words.js";
import { showLedger } from "../table/chips/ledger.js";
import { verdict } from "../table/ending/verdict.js";
import { asAt, nameAt } from "../table/members.js";
import { settle } from "../table/scene/motion.js";
import { clearBanner } from "../table/scene/overlays.js";
import { setSceneToWatch } from "../table/scene/scene.js";
import { describer } from "../table/telling/describe.js";
import { Log } from "../table/telling/log.js";
import { Narrator } from "../table/telling/narrator.js";

/** @import { Finding } from "../coach/findings.js" */
/** @import { GameEvent, GameModule, Sentence, TableMessage } from "../table/types.js" */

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
    this.#scene = setSceneToWatch(this.game, this.#message, this.#who);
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
    if (reseated) this.#scene = setSceneToWatch(this.game, this.#message, this.#who);
    const { seats, table } = this.#scene;
    settle();
    clearBanner();
    for (const seat of seats) seat.show(message);
    table.draw(drawn);
    table.offer(drawn);
    this.log.add(message.turn, []);
    this.log.restore(this.tape.handUpTo(at));
    showLedger(message);
    const meanwhile = this.tape.frames[at].before.flatMap((step) => this.#sentences(step));
    for (const { text } of meanwhile) announce(text);
    this.narrator.show(message, null);

    const [title, detail] = this.#caption(message, meanwhile);
    fill(byId("caption"), h("strong", {}, ...withCards(title)), ...withCards(detail));
    if (this.#finding) announce(spoken(`${title}. ${detail}`));
  }

  get #finding() {
    return this.findings.find(({ turn }) => this.tape.frameAt(turn) === this.#at);
  }

  /** @param {{turn: number, events: GameEvent[]}} step */
  #sentences({ turn, events }) {
    return events.flatMap((event) => this.describe(event, turn) ?? []);
  }

  /**
   * @param {TableMessage} message
   * @param {Sentence[]} meanwhile What was done since the last frame, such as buying in.
   */
  #caption(message, meanwhile) {
    const finding = this.#finding;
    if (finding) return [adviceOf(finding), finding.better.reason];
    const ended = message.between_hands && !this.tape.frames[this.#at - 1]?.between_hands;
    const outcome = ended || message.result ? this.#scene.table.outcome(message) : null;
    if (message.result) return [verdict(message), outcome?.title ?? ""];
    if (outcome) return [outcome.title, outcome.details.map(asSentence).join(" ")];
    const told = this.#sentences(message);
    const lead = told.find(({ style }) => style === "heading") ?? told[0];
    const title = lead?.text ?? "";
    const rest = meanwhile.length ? meanwhile : told.filter((each) => each !== lead);
    const detail = rest.slice(-2).map(({ text }) => text);
    return title.length > LONGEST_HEADING ? ["", title] : [title, detail.join(" ")];
  }
}
