/**
 * The lobby's list of players. Each keeps their row from one look to the next, so that neither the
 * focus nor a screen reader loses its place.
 */

import { byId, h, icon, redraw } from "../lib/dom.js";
import { _, figure, n_, ordinal, p_ } from "../lib/words.js";
import { rankOf, tableNumber } from "./field.js";

/** @import { Player, Tournament } from "./types.js" */

export class Counts {
  #list = byId("players");
  /** @type {Map<number, Row>} */
  #rows = new Map();

  /** @param {(player: Player) => void} remove */
  constructor(remove) {
    this.remove = remove;
  }

  /** @param {Tournament} tournament */
  show(tournament) {
    const { players, status, bots } = tournament;
    const title = titleOf(tournament);
    redraw(byId("players-title"), title, () => [title]);
    const note =
      status === "waiting" && bots
        ? n_("{count} bot will play too.", "{count} bots will play too.", bots)
        : "";
    redraw(byId("bots-note"), note, () => [note]);

    for (const [id, row] of this.#rows) {
      if (players.some((player) => player.id === id)) continue;
      row.element.remove();
      this.#rows.delete(id);
    }
    for (const [index, player] of players.entries()) {
      const row = this.#rows.get(player.id) ?? new Row(this.remove);
      this.#rows.set(player.id, row);
      row.show(player, tournament);
      const there = this.#list.children[index];
      if (there !== row.element) this.#list.insertBefore(row.element, there ?? null);
    }
  }
}

class Row {
  #rank = h("span", { class: "position" });
  #avatar = h("img", { class: "avatar", alt: "", loading: "lazy" });
  #words = h("span", { class: "line-words" });
  #end = h("span", { class: "line-end" });
  element = h("li", {}, this.#rank, this.#avatar, this.#words, this.#end);

  /** @param {(player: Player) => void} remove */
  constructor(remove) {
    this.remove = remove;
  }

  /**
   * @param {Player} player
   * @param {Tournament} tournament
   */
  show(player, tournament) {
    const { id, name, avatar, bot, chips, place } = player;
    const { status, you, can } = tournament;
    const waiting = status === "waiting";
    this.element.classList.toggle("own", id === you);
    this.element.classList.toggle("out", place !== null && status !== "finished");
    if (this.#avatar.getAttribute("src") !== avatar) this.#avatar.src = avatar;

    const rank = ordinal(rankOf(player, tournament));
    this.#rank.hidden = waiting;
    redraw(this.#rank, rank, () => [rank]);

    const about = aboutOf(player, tournament);
    redraw(this.#words, [name, id === you, about], () => [
      h("bdi", {}, name),
      " ",
      bot && h("span", { class: "tag" }, _("Bot")),
      id === you && h("span", { class: "you" }, _("(you)")),
      about && h("small", {}, about),
    ]);

    const removable = can.includes("remove") && id !== you;
    const stack = waiting || (place && !chips) ? "" : figure(chips);
    redraw(this.#end, [removable && name, stack], () => [
      removable && this.#removeButton(player),
      stack && h("strong", {}, h("span", { class: "unseen" }, _("Chips:"), " "), stack),
    ]);
  }

  /** @param {Player} player */
  #removeButton(player) {
    const [label, onclick] = [_("Remove {name}", { name: player.name }), () => this.remove(player)];
    return h("button", { class: "icon-button", "aria-label": label, onclick }, icon("close"));
  }
}

/** @param {Tournament} tournament */
function titleOf({ status, players }) {
  if (status === "finished") return _("Places");
  if (status !== "waiting") return _("Chip counts");
  if (!players.length) return _("Nobody has entered yet");
  return n_("{count} entered", "{count} entered", players.length);
}

/**
 * @param {Player} player
 * @param {Tournament} tournament
 */
function aboutOf({ table, place, rebuys }, tournament) {
  const number = tableNumber(table, tournament);
  const where = place
    ? tournament.status !== "finished" && p_("of a tournament", "Out")
    : number && _("Table {number}", { number });
  const bought = rebuys > 0 && n_("{count} rebuy", "{count} rebuys", rebuys);
  return [where, bought].filter(Boolean).join(" · ");
}
