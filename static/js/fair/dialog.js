/** Check this deal. */

import { newCard } from "../cards/element.js";
import { call } from "../lib/api.js";
import { openPanel, toast } from "../lib/dialogs.js";
import { h, icon } from "../lib/dom.js";
import { _, n_, p_, pieces } from "../lib/words.js";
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
  const passed = kept ? _("This deal checks out") : _("This deal is consistent");
  const footnote = kept
    ? _("Under each card is its position in the deck. Kept: {hashes}")
    : _("Under each card is its position in the deck. Given now: {hashes}");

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
    _("Deal {number}", { number: handNo }),
    h(
      "div",
      { class: "verdict", "data-sound": String(sound), role: "status" },
      icon(sound ? "shield" : "close"),
      h(
        "p",
        {},
        h("strong", {}, sound ? passed : _("This deal does not check out")),
        account(found, kept),
      ),
    ),
    h("div", { class: "opened" }, ...groups),
    h(
      "p",
      { class: "help" },
      ...pieces(footnote, { hashes: h("code", {}, commitments.join(" ")) }),
    ),
    h("a", { class: "button", href: "/fair-deals/", target: "_blank" }, _("What this proves")),
  );
}

/**
 * @param {ReturnType<typeof verify>} found
 * @param {import("./verify.js").Kept | undefined} kept
 */
function account({ intact, asSeen, cards }, kept) {
  const wrong = cards.filter(({ fault }) => fault).length;
  if (!intact) return _("The deck is not the one that was sealed at the deal.");
  if (!asSeen) return _("These are not the cards that you were shown.");
  if (wrong)
    return n_(
      "{count} card did not come from the sealed deck as the rules say.",
      "{count} cards did not come from the sealed deck as the rules say.",
      wrong,
    );
  if (!kept) {
    const seen = n_(
      "{count} card seen, from its proper place in the deck.",
      "{count} cards seen, each from its proper place in the deck.",
      cards.length,
    );
    return `${seen} ${_("This browser has no hash from the deal, so it took the site’s word.")}`;
  }
  return kept.early
    ? n_(
        "{count} card seen, from its proper place in the deck that was sealed before anyone acted.",
        "{count} cards seen, each from its proper place in the deck that was sealed before anyone acted.",
        cards.length,
      )
    : n_(
        "{count} card seen, from its proper place in the deck that was sealed before you sat down.",
        "{count} cards seen, each from its proper place in the deck that was sealed before you sat down.",
        cards.length,
      );
}

/** @param {Finding} finding */
function opened({ card, position, fault }) {
  const place = h(
    "span",
    {},
    h("span", { class: "unseen" }, p_("in the deck", "position"), " "),
    String(position ?? "?"),
  );
  return h("li", { class: fault && "error" }, newCard(card), place, fault && h("span", {}, fault));
}
