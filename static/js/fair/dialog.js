/** Check this deal. */

import { newCard } from "../cards/element.js";
import { call } from "../lib/api.js";
import { openPanel, toast } from "../lib/dialogs.js";
import { h, icon } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { keptDeal } from "./kept.js";
import { verify } from "./verify.js";

/** @import { Finding, Proof } from "./verify.js" */

/**
 * @param {{table: string, game: string, handNo: number}} deal
 * @param {(seat: number, turn: number) => string} who Whose seat it was at that turn.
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
  const kept = keptDeal(table, handNo);
  const commitments = kept?.commitments ?? proof.decks.map((deck) => deck.commitment);
  const found = verify(proof, { commitments, seen: kept?.seen ?? [] }, dealingOrder);
  const { cards } = found;
  const sound = found.intact && found.asSeen && cards.every(({ fault }) => !fault);
  const passed = kept ? "This deal checks out" : "This deal is consistent";

  const owners = [...new Set(cards.map(({ whose }) => whose))];
  const groups = owners.map((owner) =>
    h(
      "section",
      {},
      h("h3", {}, typeof owner === "number" ? who(owner, proof.turn) : owner),
      h("ul", {}, ...cards.filter(({ whose }) => whose === owner).map(opened)),
    ),
  );
  openPanel(
    `Deal ${handNo}`,
    h(
      "div",
      { class: "verdict", "data-sound": String(sound), role: "status" },
      icon(sound ? "shield" : "close"),
      h(
        "p",
        {},
        h("strong", {}, sound ? passed : "This deal does not check out"),
        account(found, kept),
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
 * @param {ReturnType<typeof verify>} found
 * @param {import("./verify.js").Kept | undefined} kept
 */
function account({ intact, asSeen, cards }, kept) {
  const wrong = cards.filter(({ fault }) => fault).length;
  if (!intact) return "The deck is not the one that was sealed at the deal.";
  if (!asSeen) return "These are not the cards that you were shown.";
  if (wrong) return `${count(wrong, "card")} did not come from the sealed deck as the rules say.`;
  const seen = `${count(cards.length, "card")} seen, ${cards.length === 1 ? "" : "each "}from its proper place in the deck`;
  if (!kept) return `${seen}. This browser has no hash from the deal, so it took the site’s word.`;
  return `${seen} that was sealed before ${kept.early ? "anyone acted" : "you sat down"}.`;
}

/** @param {Finding} finding */
function opened({ card, position, fault }) {
  const place = h("span", {}, h("span", { class: "unseen" }, "position "), String(position ?? "?"));
  return h("li", { class: fault && "error" }, newCard(card), place, fault && h("span", {}, fault));
}
