/** A wait in the ranked queue. Each look keeps the ticket alive, so a closed tab drops out. */

import { ApiError, call, post } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { _, clockText, n_ } from "../lib/words.js";

/** @typedef {{status: string, game?: string, table: {url: string} | null, waited?: number, others?: number, house?: boolean, let_down?: boolean, house_only?: boolean, missed?: boolean}} Ticket */
/**
 * @typedef {object} Page
 * @property {(ticket: Ticket) => void} waiting
 * @property {(url: string) => void} matched
 * @property {() => void} missed
 * @property {(message: string) => void} trouble The search goes on.
 * @property {(message: string, url?: string) => void} stopped With any ranked game still to finish.
 */

const PATH = "/api/queue";
const LOOK_EVERY = 1000;
/** As long as a ticket lasts with nobody looking. */
const CARRIED_FOR = 20_000;
const PASSING = ["offline", "failed", "server_error", "in_progress", "no_house", "restarting"];

export class Search {
  /** Until it ends, however it does. */
  on = true;

  /**
   * @param {string} game
   * @param {Page} page
   */
  constructor(game, page) {
    this.game = game;
    this.page = page;
  }

  /** @param {boolean} joined Whether there should be a ticket already. */
  async look(joined) {
    const path = document.hidden ? `${PATH}?hidden` : PATH;
    const join = () => post(path, { game: this.game });
    try {
      /** @type {Ticket} */
      let ticket = await (joined ? call("GET", path) : join());
      // A phone that slept has lost its place. After a missed match, it could miss one more.
      if (this.on && ticket.status === "idle" && !ticket.missed) ticket = await join();
      if (this.on) this.#show(ticket);
    } catch (error) {
      await this.#refused(error);
    }
    setTimeout(() => this.on && this.look(true), LOOK_EVERY);
  }

  playTheHouse() {
    post(`${PATH}/house`).then(
      (ticket) => this.#show(ticket),
      (error) => this.#refused(error),
    );
  }

  /** @returns {Promise<string | undefined>} The table of a match made meanwhile, which stands. */
  async leave() {
    this.on = false;
    const ticket = await call("DELETE", PATH).catch(() => null);
    return ticket?.table?.url;
  }

  /** A practice table that opens next takes the search up. */
  carry() {
    remember("queuing", { game: this.game, at: Date.now() });
  }

  /** @param {Ticket} ticket */
  #show(ticket) {
    this.on = ticket.status === "waiting" && ticket.game === this.game;
    if (this.on) this.page.waiting(ticket);
    else if (ticket.missed) this.page.missed();
    else if (ticket.table && ticket.game === this.game) this.page.matched(ticket.table.url);
    else this.page.stopped(_("You have joined another queue in another tab."));
  }

  /** @param {unknown} error */
  async #refused(error) {
    if (!(error instanceof ApiError)) throw error;
    if (!this.on) return;
    if (PASSING.includes(error.code)) {
      this.page.trouble(error.message);
      return;
    }
    this.on = false;
    const ticket = error.code === "in_game" ? await call("GET", PATH).catch(() => null) : null;
    this.page.stopped(error.message, ticket?.table?.url);
  }
}

/** The game whose search the last page carried here, if it did just now. It is given once. */
export function takeCarried() {
  const carried = /** @type {{game: string, at: number} | null} */ (recall("queuing"));
  remember("queuing", null);
  return carried && Date.now() - carried.at < CARRIED_FOR ? carried.game : null;
}

/** @param {Ticket} ticket */
export const timeWaited = ({ waited = 0 }) => clockText(waited);

/** @param {Ticket} ticket */
export const company = ({ others }) =>
  others
    ? n_("{count} other player is queuing", "{count} other players are queuing", others)
    : _("Nobody else is queuing");
