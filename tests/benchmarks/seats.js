/**
 * One scripted seat for each kind of server. `open` resolves once the seat has its first view.
 * `see(turn, play)` is called with every view; `play` is given when this seat is to move.
 */

import { io } from "socket.io-client";
import WebSocket from "ws";

/**
 * @typedef {(turn: number, play?: () => void) => void} See
 * @typedef {{port: number, id: string, seat: number, seats: number, session?: string}} Place
 */

/**
 * @param {string} url
 * @param {object} headers
 * @param {(message: any, socket: WebSocket) => void} onMessage
 */
function openSocket(url, headers, onMessage) {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(url, { headers });
    socket.on("error", reject);
    socket.on("close", (code) => {
      throw new Error(`A socket was closed with ${code}`);
    });
    socket.on("message", (text) => {
      onMessage(JSON.parse(text), socket);
      resolve();
    });
  });
}

/** @type {Record<string, (place: Place, see: See) => Promise<void>>} */
export const open = {
  /** Real hold'em, checked and called down. Asking for the next hand is work, but not a move. */
  parlour({ port, id, session }, see) {
    let asked = 0;
    const url = `ws://127.0.0.1:${port}/ws/tables/${id}/`;
    return openSocket(url, { Cookie: `sessionid=${session}` }, (message, socket) => {
      if (message.type === "error" && message.code !== "stale") throw new Error(message.message);
      if (message.type !== "table") return;
      const { turn, legal, between_hands: between } = message;
      const send = (action) => socket.send(JSON.stringify({ type: "move", turn, action }));
      if (between && legal.length && asked < turn) {
        asked = turn;
        send(legal[0]);
      }
      see(turn, !between && legal.length ? () => send(legal[1]) : undefined);
    });
  },

  bare({ port, id, seat, seats }, see) {
    return openSocket(`ws://127.0.0.1:${port}/${id}`, {}, ({ turn }, socket) => {
      see(turn, turn % seats === seat ? () => socket.send("{}") : undefined);
    });
  },

  peer({ port, id, seat, seats }, see) {
    const playerID = String(seat);
    const options = { transports: ["websocket"], forceNew: true, reconnection: false };
    const socket = io(`http://127.0.0.1:${port}/cards`, options);
    const show = ({ _stateID: turn, ctx }) => {
      const action = { type: "MAKE_MOVE", payload: { type: "play", args: [], playerID } };
      const play = () => socket.emit("update", action, turn, id, playerID);
      see(turn, ctx.currentPlayer === playerID ? play : undefined);
    };
    return new Promise((resolve, reject) => {
      socket.on("connect_error", reject);
      socket.on("update", (_, state) => show(state));
      socket.on("sync", (_, { state }) => {
        show(state);
        resolve();
      });
      socket.emit("sync", id, playerID, undefined, seats);
    });
  },
};
