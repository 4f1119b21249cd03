/** A ring game's ledger: beside the table, in the bar, in a dialog, and as the result. */

import { copy } from "../../lib/clipboard.js";
import { toast } from "../../lib/dialogs.js";
import { all, byId, h, redraw, siteName } from "../../lib/dom.js";
import { _, figure, locale, ordinal, p_ } from "../../lib/words.js";
import { catalogue } from "../../options/options.js";
import { isolated } from "../members.js";
import { ownRow, ranked, signed } from "./ledger-rows.js";

/** @import { LedgerRow, TableMessage } from "../types.js" */

/** From this size figures are set smaller, and shortened in the bar. */
const TOO_WIDE = 100_000;

export const openLedger = () => byId("ledger", HTMLDialogElement).showModal();

/** @param {TableMessage} message */
export function showLedger(message) {
  const { ledger } = message;
  for (const part of all("[data-with-ledger]")) part.hidden = !ledger;
  if (!ledger) return;

  const rows = ranked(ledger).map((row) => ({
    ...row,
    own: row.member === message.you,
    tag: tagFor(row, message),
  }));
  const over = message.result !== null;
  const wide = ledger.reduce((sum, { bought }) => sum + bought, 0) >= TOO_WIDE;
  for (const each of all(".ledger")) each.classList.toggle("small-print", wide);
  for (const body of all(".ledger tbody")) {
    redraw(body, [rows, over], () => rows.map((row) => line(row, over)));
  }
  for (const cell of all(".ledger [data-total]")) {
    const column = /** @type {"bought" | "chips" | "net"} */ (cell.dataset.total);
    cell.textContent = figure(ledger.reduce((sum, row) => sum + row[column], 0));
  }
  showInBar(ownRow(message)?.net);
  for (const button of all("[data-copy-ledger]")) {
    button.onclick = async () => {
      const copied = await copy(asText(catalogue[message.game].name, ledger), button);
      toast(copied ? _("Ledger copied") : _("Could not copy. Download it instead."));
    };
  }
}

/**
 * @param {LedgerRow} row
 * @param {TableMessage} message
 */
function tagFor({ member }, { members, former }) {
  const here = members.find(({ id }) => id === member);
  if ((here ?? former.find(({ id }) => id === member))?.bot) return _("Bot");
  return here && here.seat !== null ? "" : p_("tag on a player", "Left");
}

/**
 * @param {LedgerRow & {place: number, own: boolean, tag: string}} row
 * @param {boolean} over
 */
function line({ name, bought, chips, net, place, own, tag }, over) {
  const who = h(
    "div",
    {},
    over && h("span", { class: "place" }, `${ordinal(place)} `),
    h("bdi", { title: name }, name),
    own && h("span", { class: "unseen" }, ` ${_("(you)")}`),
    h("span", { class: "tag" }, tag),
  );
  return h(
    "tr",
    { class: own && "own" },
    h("th", { scope: "row" }, who),
    h("td", {}, figure(bought)),
    h("td", {}, figure(chips)),
    h("td", { "data-sign": Math.sign(net) }, signed(net)),
  );
}

/** @param {number | undefined} net Someone who has never sat has none. */
function showInBar(net) {
  const own = byId("own-net");
  const notation = Math.abs(net ?? 0) < TOO_WIDE ? "standard" : "compact";
  own.textContent = net === undefined ? "" : signed(net, notation);
  own.dataset.sign = String(Math.sign(net ?? 0));
}

/**
 * A line each and no columns, since a chat's letters differ in width.
 * @param {string} game
 * @param {LedgerRow[]} ledger
 */
function asText(game, ledger) {
  const day = new Date().toLocaleDateString(locale, { dateStyle: "long" });
  const lines = ranked(ledger).map(({ place, name, net, bought, chips }) =>
    _("{place} {name}: {net} (in {bought}, out {chips})", {
      place: ordinal(place),
      name: isolated(name),
      net: signed(net),
      bought,
      chips,
    }),
  );

  return [_("{game} at {site}, {day}. In chips:", { game, site: siteName, day }), ...lines].join(
    "\n",
  );
}
