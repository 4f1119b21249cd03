/** Keeps a page's copy of a tournament up to date. */

import { ApiError, call, post } from "../lib/api.js";
import { isOver } from "./field.js";

/** @import { Tournament } from "./types.js" */

const LOOK_EVERY = 2000;
/** A large field is dearer to send, and more people ask for it. */
const SLOWER_PER_ENTRANT = 15;
/** The answers after which there is no use in asking again. */
const FOR_GOOD = ["not_found", "suspended"];

/**
 * @typedef {object} Reader
 * @property {(tournament: Tournament) => void} show
 * @property {(reached: boolean) => void} connected
 * @property {(why: string) => void} gone
 */

export class Feed {
  /** Counts the requests, so that a slow answer cannot undo a later one. */
  #asked = 0;
  /** @type {number | undefined} */
  #next;

  /**
   * @param {Tournament} tournament As the page came with it.
   * @param {Reader} reader
   */
  constructor(tournament, reader) {
    this.latest = tournament;
    this.reader = reader;
    this.path = `/api/tournaments/${tournament.id}`;
  }

  start() {
    document.addEventListener("visibilitychange", () => document.hidden || this.#look());
    addEventListener("online", () => this.#look());
    this.#take(this.latest);
  }

  /**
   * Posts to a route that answers with the tournament.
   * @param {string} path
   * @param {object} [body]
   */
  async change(path, body) {
    const tournament = await post(path, body);
    this.#asked++;
    this.#take(tournament);
  }

  async #look() {
    const asked = ++this.#asked;
    try {
      // A shared screen's address has the key to a club's tournament.
      const query = new URLSearchParams(location.search);
      if (document.hidden) query.set("hidden", "");
      const tournament = await call("GET", `${this.path}?${query}`.replace(/\?$/, ""));
      if (asked === this.#asked) this.#take(tournament);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (asked !== this.#asked) return;
      if (FOR_GOOD.includes(error.code)) return this.reader.gone(error.message);
      this.reader.connected(false);
      this.#lookLater();
    }
  }

  /** @param {Tournament} tournament */
  #take(tournament) {
    this.latest = tournament;
    this.#lookLater();
    this.reader.connected(true);
    this.reader.show(tournament);
  }

  #lookLater() {
    const { entered, status, you } = this.latest;
    clearTimeout(this.#next);
    if (isOver(this.latest)) return;
    // An entrant who waits in another tab must not miss the start.
    const wanted = () => !document.hidden || (status === "waiting" && you !== null);
    const wait = LOOK_EVERY + SLOWER_PER_ENTRANT * entered;
    this.#next = setTimeout(() => wanted() && this.#look(), wait);
  }
}
