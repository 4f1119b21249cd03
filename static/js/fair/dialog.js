/** Check this deal. */

import { newCard } from "../cards/element.js";
import { call } from "../lib/api.js";
import { openPanel, toast } from "../lib/dialogs.js";
import { h, icon } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { keptCommitments } from "./kept.js";
import { verify } from "./verify.js";

/** @import { Finding, Proof } from "./verify.js" */

/**
 * @param {{table: string, game: string, handNo: number}} deal
 * @param {import("../table/types.js").Who} who
 */
export async function checkDeal({ table, game, handNo }, who) {
  /** @type {Proof} */
  let proof;
  try {
    proof = await call("GET", `/api/tables/${table}/hands/${handNo}/proof`);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    return;
  }
  const { dealingOrder } = await import(`../games/${game}/dealing.js`);
  const kept = keptCommitments(table, proof.turn);
  const commitments = kept ?? proof.decks.map((deck) => deck.commitment);
  const { intact, cards } = verify(proof, commitments, dealingOrder);
  const sound = intact && cards.every(({ fault }) => !fault);

  const owners = [...new Set(cards.map(({ whose }) => whose))];
  const groups = owners.map((owner) =>
    h(
      "section",
      {},
      h("h3", {}, typeof owner === "number" ? who(owner) : owner),
      h("ul", {}, ...cards.filter(({ whose }) => whose === owner).map(opened)),
    ),
  );
  openPanel(
    `The deal of hand ${handNo}`,
    h(
      "div",
      { class: "verdict", "data-sound": String(sound), role: "status" },
      icon(sound ? "shield" : "close"),
      h(
        "p",
        {},
        h("strong", {}, sound ? "This deal checks out" : "This deal does not check out"),
        account(intact, cards, Boolean(kept)),
      ),
    ),
    h("div", { class: "opened" }, ...groups),
    h(
      "p",
      { class: "help" },
      `Under each card is its position in the deck. ${kept ? "Kept" : "Given now"}: `,
      h("code", {}, commitments.join(" ")),
    ),
    h("a", { class: "button", href: "/fair-deals/", target: "_blank" }, "What this proves"),
  );
}

/**
 * @param {boolean} intact
 * @param {Finding[]} cards
 * @param {boolean} kept
 */
function account(intact, cards, kept) {
  const wrong = cards.filter(({ fault }) => fault).length;
  if (!intact) return "The deck is not the one that was sealed at the deal.";
  if (wrong) return `${count(wrong, "card")} did not come from the sealed deck as the rules say.`;
  const seen = `${count(cards.length, "card")} seen, each from its proper place in the deck`;
  return kept
    ? `${seen} that was sealed before anyone acted.`
    : `${seen}. This browser was not at the deal, so it takes the site’s word for the hash.`;
}

/** @param {Finding} finding */
function opened({ card, position, fault }) {
  const place = h("span", {}, h("span", { class: "unseen" }, "position "), String(position ?? "?"));
  return h("li", { class: fault && "error" }, newCard(card), place, fault && h("span", {}, fault));
}
