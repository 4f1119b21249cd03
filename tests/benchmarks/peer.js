/** boardgame.io on PostgreSQL, with a trivial card game of about 2 KB. Arguments: port, database. */

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const game = {
  name: "cards",
  disableUndo: true,
  setup: ({ ctx }) => {
    const deck = Array.from({ length: 52 }, (_, id) => ({ id, rank: id % 13, suit: "spades" }));
    const hands = Array.from({ length: ctx.numPlayers }, () => deck.splice(0, 2));
    return { deck, hands };
  },
  moves: {
    play: ({ G, playerID }) => {
      G.deck.push(G.hands[playerID].shift());
      G.hands[playerID].push(G.deck.shift());
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID], deck: G.deck.length }),
};

const [port, url] = process.argv.slice(2);
const db = new PostgresStore(url, { logging: false });
// Given a bare port, it would listen on every interface.
await Server({ games: [game], db, origins: false }).run({ port: { port, host: "127.0.0.1" } });
