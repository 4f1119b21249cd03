/** Getting chips: a rebuy, a top-up, or the buy-in that comes with a seat. */

/** @import { Send, TableMessage } from "../types.js" */

/** @type {TableMessage | undefined} */
let latest;
/** @type {import("./buy-dialog.js").BuyDialog | undefined} */
let dialog;

/**
 * Asks how many in a ring game. Elsewhere there is one amount, which is bought at once.
 * @param {TableMessage} message
 * @param {Send} send
 * @param {number} [seat] To sit down in with them.
 */
export async function askToBuy(message, send, seat) {
  const { buy, ledger } = message;
  if (!buy || !ledger) {
    send(seat === undefined ? { type: "buy" } : { type: "take_seat", seat });
    return;
  }
  const { BuyDialog } = await import("./buy-dialog.js");
  // A second tap may have come while that was loading.
  if (dialog?.open) return;
  dialog = new BuyDialog(buy.usual, send, seat);
  dialog.show(latest ?? message);
}

/**
 * Play goes on behind the dialog, and with it what may be bought.
 * @param {TableMessage} message
 */
export function showBuying(message) {
  latest = message;
  if (dialog?.open) dialog.show(message);
}
