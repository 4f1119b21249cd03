/**
 * Plays tables against one server and prints figures as JSON lines. The argument is a plan file.
 *
 * A move counts when the last seat has it. Without `rate`, each table moves as fast as it can.
 * With it, moves start on a fixed beat whether or not the server keeps up.
 */

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { open } from "./seats.js";

const { kind, port, seats, tables, warm, seconds, rounds, rate } = JSON.parse(
  readFileSync(process.argv[2], "utf8"),
);

/** @type {number[]} */
let latencies = [];
/** @type {Table[]} Those with a move to make, longest waiting first. */
const ready = [];
let running = false;

class Table {
  turns = Array(seats).fill(-1);
  /** @type {{turn: number, play: () => void} | undefined} */
  next;
  /** @type {{turn: number, at: number} | undefined} */
  flying;
  queued = false;

  /** @type {(seat: number, turn: number, play?: () => void) => void} */
  see(seat, turn, play) {
    if (turn <= this.turns[seat]) return;
    this.turns[seat] = turn;
    if (play) this.next = { turn, play };
    const seenByAll = Math.min(...this.turns);
    if (this.flying && seenByAll > this.flying.turn) {
      latencies.push(performance.now() - this.flying.at);
      this.flying = undefined;
    }
    if (this.flying || this.queued || this.next?.turn !== seenByAll) return;
    if (running && rate === null) this.move();
    else this.queued = ready.push(this) > 0;
  }

  move() {
    const { turn, play } = this.next;
    this.flying = { turn, at: performance.now() };
    this.next = undefined;
    this.queued = false;
    play();
  }
}

async function sitDown() {
  const waiting = [...tables];
  const usher = async () => {
    for (let each = waiting.shift(); each; each = waiting.shift()) {
      const table = new Table();
      for (let seat = 0; seat < seats; seat++) {
        const place = { port, id: each.id, seat, seats, session: each.sessions?.[seat] };
        await open[kind](place, (turn, play) => table.see(seat, turn, play));
      }
    }
  };
  await Promise.all(Array.from({ length: 8 }, usher));
}

await sitDown();
running = true;
if (rate === null) {
  for (const table of ready.splice(0)) table.move();
} else {
  const began = performance.now();
  let started = 0;
  setInterval(() => {
    for (; started < ((performance.now() - began) * rate) / 1000; started++) ready.shift()?.move();
  }, 1);
}
await sleep(warm * 1000);
for (let round = 0; round < rounds; round++) {
  latencies = [];
  const began = performance.now();
  await sleep(seconds * 1000);
  const sorted = latencies.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.floor(sorted.length * share)] ?? null;
  const perSecond = (sorted.length * 1000) / (performance.now() - began);
  console.log(JSON.stringify({ rate: perSecond, p50: at(0.5), p99: at(0.99) }));
}
process.exit(0);
