/** The table in words: each step as it happens, and any part of the table when asked. */

import { spoken } from "../../cards/words.js";
import { announce } from "../../lib/announce.js";
import { toast } from "../../lib/dialogs.js";
import { byId, h } from "../../lib/dom.js";
import { addShortcut } from "../../lib/shortcuts.js";
import { _, asSentence, n_ } from "../../lib/words.js";
import { verdict } from "../ending/verdict.js";
import { lastMove } from "../members.js";

/** @import { Prompt } from "../dock/prompts.js" */
/** @import { Describe, GameEvent, GameModule, Reading, TableMessage, Who } from "../types.js" */

/** The most sentences that are read out in one go to someone catching up. */
const RECAP = 12;

export class Narrator {
  /** @type {TableMessage | undefined} */
  #message;
  /** @type {Prompt | null} */
  #prompt = null;
  #shownAt = 0;
  /** @type {string[]} What has happened since the player last moved. */
  #lately = [];
  /** @type {{after: number, until: number, heard: number} | undefined} Steps that never came. */
  #gap;
  /** The first sentence of the last step. */
  latest = "";

  /**
   * @param {GameModule} game
   * @param {Describe} describe
   * @param {Who} who
   */
  constructor(game, describe, who) {
    this.game = game;
    this.describe = describe;
    this.who = who;
    /** @type {Reading[]} */
    const readings = [
      ...game.readings,
      { key: "M", name: _("Your moves"), read: (message) => this.#moves(message) },
      { key: "T", name: _("Whose turn it is"), read: (message) => this.#turn(message) },
      {
        key: "L",
        name: _("The last moves"),
        read: () => this.#lately.join(" ") || _("Nothing yet."),
      },
    ];
    for (const { key, name, read } of readings) {
      const readOut = () => this.#message && toast(spoken(read(this.#current(this.#message), who)));
      addShortcut("read", key, name, readOut);
      // A screen reader on a phone has no keys, and on a desktop keeps the letters for itself.
      byId("readings").append(h("button", { class: "button", onclick: readOut }, name));
    }
  }

  /**
   * @param {TableMessage} message
   * @param {Prompt | null} prompt
   */
  show(message, prompt) {
    const [before, promptBefore] = [this.#message, this.#prompt];
    [this.#message, this.#prompt, this.#shownAt] = [message, prompt, performance.now()];
    if (message.turn !== before?.turn) this.#tell(message, before);

    const moved = !before || lastMove(message) !== lastMove(before);
    const wasAsked = !moved && Boolean(before.legal.length);
    if (message.result) {
      if (!before?.result && message.can.includes("review"))
        announce(
          message.tournament ? verdict(message) : `${_("The game is over.")} ${verdict(message)}`,
        );
    } else if (message.legal.length) {
      if (!wasAsked) announce(spoken(this.#moves(message)));
    } else if (prompt && !message.between_hands && gist(prompt) !== gist(promptBefore)) {
      announce(spoken(promptText(prompt)));
    }
  }

  /**
   * Says what was missed while the line was down.
   * @param {{turn: number, events: GameEvent[]}[]} steps
   */
  catchUp(steps) {
    const gap = this.#gap;
    if (!gap) return;
    this.#gap = undefined;
    const events = steps
      .filter(({ turn }) => turn > gap.after && turn <= gap.until)
      .flatMap(({ turn, events }) => events.map((event) => this.describe(event, turn)));
    const unheard = events.slice(0, events.length - gap.heard);
    const missed = unheard.flatMap((sentence) => sentence?.text ?? []).slice(-RECAP);
    if (!missed.length) return;
    this.#lately = missed;
    announce(spoken(_("Meanwhile: {events}", { events: missed.join(" ") })));
  }

  /**
   * @param {TableMessage} message
   * @param {TableMessage | undefined} before
   */
  #tell(message, before) {
    const { turn, events } = message;
    if (before && (turn !== before.turn + 1 || !events.length)) {
      this.#gap = { after: before.turn, until: turn, heard: events.length };
    }
    const sentences = events.flatMap((event) => this.describe(event, turn)?.text ?? []);
    for (const sentence of sentences) announce(spoken(sentence));
    const remark = this.game.remark?.(message, this.who);
    if (remark) announce(remark);
    const justMoved = before?.legal.length && lastMove(message) !== lastMove(before);
    this.#lately = [...(justMoved ? [] : this.#lately), ...sentences].slice(-RECAP);
    this.latest = sentences[0] ?? "";
  }

  /**
   * The message with its clocks run on to now.
   * @param {TableMessage} message
   */
  #current(message) {
    const { ends_in: endsIn, level_clock: level } = message;
    const passed = (performance.now() - this.#shownAt) / 1000;
    return {
      ...message,
      ends_in: endsIn && Math.max(0, endsIn - passed),
      level_clock: level?.running
        ? { ...level, ends_in: Math.max(0, level.ends_in - passed) }
        : level,
    };
  }

  /** @param {TableMessage} message */
  #moves(message) {
    if (this.#prompt?.button?.press)
      return _("Press {button}.", { button: this.#prompt.button.label });
    if (this.#prompt) return promptText(this.#prompt);
    if (!message.legal.length) return _("It is not your turn.");
    return `${_("Your turn.")} ${this.game.movesText(message)}`;
  }

  /** @param {TableMessage} message */
  #turn({ actor, seat, ends_in: endsIn, status }) {
    if (actor === null || status !== "playing") {
      return this.#prompt ? promptText(this.#prompt) : _("The dealer is busy.");
    }
    const name = this.who(actor);
    if (endsIn === null) return actor === seat ? _("Your turn.") : _("{name}’s turn.", { name });
    const left = Math.round(endsIn);
    return actor === seat
      ? n_("Your turn, with {count} second left.", "Your turn, with {count} seconds left.", left)
      : n_(
          "{name}’s turn, with {count} second left.",
          "{name}’s turn, with {count} seconds left.",
          left,
          { name },
        );
  }
}

/** @param {Prompt} prompt */
export const promptText = ({ title, details }) => [title, ...details].map(asSentence).join(" ");

/** @param {Prompt | null} prompt */
const gist = (prompt) => prompt && promptText(prompt);
