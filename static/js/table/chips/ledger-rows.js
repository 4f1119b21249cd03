/** Questions about a ring game's ledger. */

import { locale } from "../../lib/words.js";

/** @import { LedgerRow, TableMessage } from "../types.js" */

/** @param {TableMessage} message */
export const ownRow = ({ ledger, you }) => ledger?.find(({ member }) => member === you);

/**
 * Best first. Those who are level share a place.
 * @param {LedgerRow[]} ledger
 */
export const ranked = (ledger) =>
  ledger
    .map((row) => ({ ...row, place: 1 + ledger.filter(({ net }) => net > row.net).length }))
    .sort((one, other) => one.place - other.place);

/**
 * @param {number} net
 * @param {"standard" | "compact"} [notation]
 */
export const signed = (net, notation) =>
  net.toLocaleString(locale, { signDisplay: "exceptZero", notation }).replace("-", "−");
