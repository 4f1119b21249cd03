/** The cards that a view or an event shows. */

/** @import { GameEvent } from "../table/types.js" */

/**
 * @param {unknown} told
 * @returns {string[]}
 */
export function cardsIn(told) {
  if (typeof told === "string") return /^[2-9TJQKA][cdhs]$/.test(told) ? [told] : [];
  if (Array.isArray(told)) return told.flatMap(cardsIn);
  // By name, as the database may store an event's fields in another order.
  const fields = Object.entries(told ?? {}).sort(([one], [other]) => one.localeCompare(other));
  return fields.flatMap(([, part]) => cardsIn(part));
}

/** @param {GameEvent[]} events Each that shows cards or places the dealer, as a line of text. */
export const sightings = (events) =>
  events
    .filter((event) => cardsIn(event).length || "button" in event)
    .map((event) => [event.kind, event.seat ?? event.button ?? event.dealer, ...cardsIn(event)])
    .map((parts) => parts.join(" "));
