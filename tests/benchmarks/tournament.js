/**
 * Plays everyone in one tournament, and prints the figures as JSON. The argument is a plan file.
 *
 * People wait in the lobby until it sends them to a table, and follow their moves from there. Of
 * those who are out, some go back to the lobby and the rest stay to watch.
 */

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const { port, id, sessions, seconds } = JSON.parse(readFileSync(process.argv[2], "utf8"));

/** In milliseconds, as the lobby's page does for 200. */
const POLL_EVERY = 5000;
/** To watch another table, when theirs is broken up. */
const LONGEST_TO_TAP = 10_000;
const SHARE_BACK_TO_LOBBY = 0.25;
const CSRF = randomBytes(16).toString("hex");

/** @type {Record<string, number[]>} In milliseconds. */
const times = { move: [], deal: [], transfer: [], lobby: [], seated: [] };
let largestMessage = 0;
let startedAt = 0;

class Table {
  /** @type {Map<Person, number>} The turn that each socket has got to. */
  turns = new Map();
  version = 0;
  /** @type {{turn: number, at: number} | undefined} */
  flying;
  /** @type {number | undefined} */
  dealDue;

  /** @type {(person: Person, message: any) => void} */
  see(person, message) {
    this.turns.set(person, message.turn);
    this.timeMove();
    if (message.version <= this.version) return;
    this.version = message.version;
    this.timeDeal(message);
  }

  timeMove() {
    if (!this.flying || Math.min(...this.turns.values()) <= this.flying.turn) return;
    times.move.push(performance.now() - this.flying.at);
    this.flying = undefined;
  }

  /** @param {any} message */
  timeDeal(message) {
    if (message.between_hands) {
      if (message.ends_in) this.dealDue = performance.now() + message.ends_in * 1000;
      return;
    }
    if (this.dealDue) times.deal.push(performance.now() - this.dealDue);
    this.dealDue = undefined;
  }
}

/** @type {Map<string, Table>} */
const tables = new Map();

class Person {
  prefersLobby = Math.random() < SHARE_BACK_TO_LOBBY;

  /** @param {string} session */
  constructor(session) {
    this.headers = { Cookie: `sessionid=${session}; csrftoken=${CSRF}` };
  }

  /** @type {(action?: string) => Promise<any>} Without an action, it reads the lobby. */
  async call(action) {
    const url = `http://127.0.0.1:${port}/api/tournaments/${id}${action ? `/${action}` : ""}`;
    const headers = { ...this.headers, "X-CSRFToken": CSRF, "Content-Type": "application/json" };
    const began = performance.now();
    const response = await fetch(url, { headers, ...(action && { method: "POST", body: "{}" }) });
    const answer = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(answer));
    if (!action) times.lobby.push(performance.now() - began);
    return answer;
  }

  /** @type {(until: (lobby: any) => unknown) => Promise<any>} */
  async poll(until) {
    for (; ; await sleep(POLL_EVERY)) {
      const lobby = await this.call();
      if (until(lobby)) return lobby;
    }
  }

  async takePart() {
    await sleep(Math.random() * POLL_EVERY);
    const { table } = await this.poll((lobby) => lobby.status !== "waiting");
    let last = await this.sitAt(table.id, () => times.seated.push(performance.now() - startedAt));
    while (last.moved_to) {
      const toldAt = performance.now();
      last = await this.sitAt(last.moved_to, () => times.transfer.push(performance.now() - toldAt));
    }
    while (last.end_reason === "broken" && !this.prefersLobby) {
      await sleep(Math.random() * LONGEST_TO_TAP);
      last = await this.sitAt((await this.call("watch")).id);
    }
    await this.poll((lobby) => lobby.status === "finished");
  }

  /** @type {(tableId: string, onArrival?: () => void) => Promise<any>} Gives the last message. */
  sitAt(tableId, onArrival) {
    const table = tables.get(tableId) ?? new Table();
    tables.set(tableId, table);
    const url = `ws://127.0.0.1:${port}/ws/tables/${tableId}/`;
    const socket = new WebSocket(url, { headers: this.headers });
    let answered = 0;
    return new Promise((resolve, reject) => {
      socket.on("error", reject);
      socket.on("close", (code) => reject(new Error(`A socket was closed with ${code}`)));
      socket.on("message", (text) => {
        const message = JSON.parse(text);
        if (message.type === "error" && message.code !== "stale") throw new Error(message.message);
        if (message.type !== "table") return;
        largestMessage = Math.max(largestMessage, text.length);
        if (!table.turns.has(this)) onArrival?.();
        table.see(this, message);
        if (this.goesAfter(message)) {
          table.turns.delete(this);
          socket.removeAllListeners("message").close();
          resolve(message);
        } else if (message.legal.length && answered < message.turn) {
          answered = message.turn;
          setTimeout(() => play(table, socket, message), 500 + Math.random() * 1000);
        }
      });
    });
  }

  /** @param {any} message */
  goesAfter({ status, moved_to: movedTo, members, you }) {
    const out = members.find((each) => each.id === you).place !== null;
    return status === "finished" || movedTo || (out && this.prefersLobby);
  }
}

/** @type {(table: Table, socket: WebSocket, message: any) => void} Boldly, so that people go out. */
function play(table, socket, { turn, legal }) {
  const [luck, boldest] = [Math.random(), legal.at(-1)];
  const kinds = luck < 0.35 ? ["check", "call"] : ["check", "fold"];
  let action = legal.findLast((each) => kinds.includes(each.kind));
  if (luck < 0.08 && boldest.max) action = { kind: boldest.kind, amount: boldest.max };
  table.flying = { turn, at: performance.now() };
  socket.send(JSON.stringify({ type: "move", turn, action }));
}

/** @param {number[]} samples */
function spread(samples) {
  const sorted = samples.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.floor(sorted.length * share)];
  return { count: sorted.length, p50: at(0.5), p99: at(0.99), worst: sorted.at(-1) };
}

const people = sessions.map((session) => new Person(session));
const everyone = Promise.all(people.map((person) => person.takePart()));
await sleep(2 * POLL_EVERY);
startedAt = performance.now();
await people[0].call("start");
const start = performance.now() - startedAt;
await Promise.race([everyone, sleep(seconds * 1000)]);
const figures = Object.entries(times).map(([name, samples]) => [name, spread(samples)]);
const lobby = await people[0].call();
const field = { left: lobby.left, tables: lobby.tables.length, largest: largestMessage };
console.log(JSON.stringify({ start, ...field, ...Object.fromEntries(figures) }));
process.exit(0);
