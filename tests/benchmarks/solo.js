/**
 * People who each play alone against bots, and what else a crowd asks of a site.
 * The argument is a plan file. Each line read is an order, and is answered with a line.
 */

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const { port, tables, finished, accounts } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const QUIET = ["next", "check", "call", "pass", "stand", "play"];
const TOKEN = "t".repeat(32);

/** @type {(path: string, session: string, body: object | URLSearchParams) => Promise<Response>} */
function post(path, session, body) {
  return fetch(`http://127.0.0.1:${port}${path}`, {
    method: "POST",
    headers: { Cookie: `csrftoken=${TOKEN}; sessionid=${session}`, "X-CSRFToken": TOKEN },
    body: body instanceof URLSearchParams ? body : JSON.stringify(body),
    redirect: "manual",
  });
}

/** @type {(request: Promise<Response>, status: number) => Promise<number>} Seconds. */
async function timed(request, status) {
  const began = performance.now();
  const answer = await request;
  if (answer.status !== status) throw new Error(`${answer.status}: ${await answer.text()}`);
  await answer.arrayBuffer();
  return (performance.now() - began) / 1000;
}

/** Answers in about a second, and starts another game when one ends. */
class Person {
  here = false;
  /** @type {number[] | undefined} How long each hint took, if they ask at every turn. */
  hints;

  /** @param {{id: string, game: string, session: string}} table */
  constructor(table) {
    Object.assign(this, table);
  }

  arrive() {
    this.here = true;
    const headers = { Cookie: `sessionid=${this.session}` };
    const socket = new WebSocket(`ws://127.0.0.1:${port}/ws/tables/${this.id}/`, { headers });
    this.socket = socket;
    let answered = -1;
    socket.on("error", () => {});
    socket.on("message", async (text) => {
      const { status, turn, legal, between_hands: between } = JSON.parse(text);
      if (status === "finished" && socket.readyState === WebSocket.OPEN) return this.startAnother();
      if (!legal?.length || turn <= answered) return;
      answered = turn;
      if (!between) this.hints?.push(await timed(this.ask(`/api/tables/${this.id}/hint`), 200));
      await sleep(700 + ((turn * 97) % 600));
      const action = legal.find((each) => QUIET.includes(each.kind));
      socket.send(JSON.stringify({ type: "move", turn, action }), () => {});
    });
    return new Promise((resolve) => socket.once("message", resolve));
  }

  leave() {
    this.here = false;
    this.socket.close();
  }

  async startAnother() {
    this.socket.close();
    const wanted = { game: this.game, mode: "practice", options: { bots: "hard" } };
    while (this.here) {
      const { id } = await (await this.ask("/api/tables", wanted)).json();
      if (id) return this.here && Object.assign(this, { id }).arrive();
      declined++;
      await sleep(10_000);
    }
  }

  ask(path, body = {}) {
    return post(path, this.session, body);
  }
}

const people = tables.map((table) => new Person(table));
let declined = 0;

/** @type {Record<string, (...numbers: number[]) => Promise<unknown>>} */
const orders = {
  /** People come or go until there are so many. */
  async seat(count) {
    for (const person of people.slice(count)) if (person.here) person.leave();
    const coming = people.slice(0, count).filter((person) => !person.here);
    const usher = async () => {
      while (coming.length) await coming.pop().arrive();
    };
    await Promise.all(Array.from({ length: 8 }, usher));
  },

  declined: async () => declined,

  /** The site is about to be stopped, so requests will fail. */
  async expectTheEnd() {
    process.on("unhandledRejection", () => {});
  },

  /** So many ask for a hint at every turn, and as many for one review after another. */
  async study(count, seconds) {
    const [hints, reviews] = [[], []];
    const ends = performance.now() + seconds * 1000;
    const reviewOneAfterAnother = async () => {
      while (performance.now() < ends) {
        const { id, session } = finished.pop();
        const began = performance.now();
        const ask = async () => (await post(`/api/tables/${id}/review`, session, {})).json();
        while (!(await ask()).findings) await sleep(500);
        reviews.push((performance.now() - began) / 1000);
        await sleep(1000);
      }
    };
    for (const person of people.slice(0, count)) person.hints = hints;
    await Promise.all(Array.from({ length: count }, reviewOneAfterAnother));
    for (const person of people) person.hints = undefined;
    return { hints, reviews };
  },

  async signUp(count) {
    const signUp = (_, number) => {
      const password = "a long way round";
      const form = { username: `Newcomer${number}`, password1: password, password2: password };
      return timed(post("/accounts/signup/", "", new URLSearchParams(form)), 302);
    };
    return { "sign-ups": await Promise.all(Array.from({ length: count }, signUp)) };
  },

  async queue(count) {
    const enter = (session) => timed(post("/api/queue", session, { game: "holdem" }), 202);
    return { entries: await Promise.all(accounts.slice(0, count).map(enter)) };
  },
};

for await (const line of createInterface(process.stdin)) {
  const [order, ...numbers] = JSON.parse(line);
  console.log(JSON.stringify((await orders[order](...numbers)) ?? null));
}
process.exit(0);
