/**
 * Drops the sockets of a table's watchers and opens them again, all at once, over and over.
 * Prints how long each wave took to get its views, in ms, and the largest message.
 */

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const REST_MS = 1000;
const { port, id, watchers, seconds } = JSON.parse(readFileSync(process.argv[2], "utf8"));
let largest = 0;

/** @param {string} session */
async function watch(session) {
  const headers = { Cookie: `sessionid=${session}` };
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws/tables/${id}/`, { headers });
  socket.on("message", ({ length }) => {
    largest = Math.max(largest, length);
  });
  socket.on("close", (code) => {
    throw new Error(`A socket was closed with ${code}`);
  });
  const [first] = await once(socket, "message");
  if (JSON.parse(first).type !== "table") throw new Error(`A watcher was told ${first}`);
  // As a page does, to fill its log.
  socket.send(JSON.stringify({ type: "log" }));
  return socket;
}

const waves = [];
for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
  const began = performance.now();
  const sockets = await Promise.all(watchers.map(watch));
  waves.push(performance.now() - began);
  await sleep(REST_MS);
  for (const socket of sockets) socket.removeAllListeners("close").terminate();
}
console.log(JSON.stringify({ waves, largest }));
