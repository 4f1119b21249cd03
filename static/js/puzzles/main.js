/** The puzzles page: one after another, near the player's rating or of the sort that they choose. */

import { call, post } from "../lib/api.js";
import { closeOnBackdrop } from "../lib/dialogs.js";
import { byId, fill } from "../lib/dom.js";
import { _, n_ } from "../lib/words.js";
import { fail, pose } from "./board.js";

/** @import { Standing } from "./types.js" */

/** @type {Record<string, string>} */
const DIFFICULTIES = { easy: _("Easy"), medium: _("Medium"), hard: _("Hard") };

const api = `/api/puzzles/${byId("room").dataset.game}`;
const choices = byId("choices", HTMLDialogElement);
const form = byId("choices-form", HTMLFormElement);

/** The theme and difficulty. They stay in the address, so that a reload keeps them. */
let wanted = new URLSearchParams();
let current = "";

/** @param {Standing} standing */
function showStanding({ rating, tried, solved }) {
  fill(byId("rating"), String(rating));
  fill(
    byId("record"),
    tried
      ? n_(
          "Your puzzle rating is {rating}. You have solved {solved} of {count} puzzle at the first try.",
          "Your puzzle rating is {rating}. You have solved {solved} of {count} puzzles at the first try.",
          tried,
          { rating: String(rating), solved },
        )
      : _("Your first try at each puzzle counts towards a rating, which only you see."),
  );
}

/** @param {number | null} change */
function changeText(change) {
  if (change === null) return _("Only first tries are rated.");
  if (!change) return _("Your rating stays the same.");
  return change > 0
    ? _("Your rating rises by {change}.", { change })
    : _("Your rating falls by {change}.", { change: -change });
}

/**
 * @param {URLSearchParams} sort
 * @param {string} [id] Without it, the site chooses.
 * @returns {Promise<import("./board.js").Question>}
 */
async function fetchQuestion(sort, id) {
  const puzzle = await call("GET", id ? `${api}/${id}` : `${api}?${sort}&after=${current}`);
  [wanted, current] = [sort, puzzle.id];
  history.replaceState(null, "", `${puzzle.url}${String(sort) && `?${sort}`}`);
  showStanding(puzzle.you);
  const again = id ? _("Tried before") : _("You have tried them all");
  return {
    position: puzzle.table,
    about: `${puzzle.theme_name} · ${puzzle.tried ? again : DIFFICULTIES[puzzle.difficulty]}`,
    async answer(action) {
      const verdict = await post(`${api}/${puzzle.id}`, { action });
      showStanding(verdict.you);
      const next = {
        label: _("Next puzzle"),
        press: () => pose(fetchQuestion(wanted)).catch(fail),
      };
      return { verdict, note: changeText(verdict.change), next };
    },
  };
}

/** @param {URLSearchParams} sort Whatever the form does not offer is left out. */
function setForm(sort) {
  form.reset();
  for (const name of ["theme", "difficulty"]) form[name].value = sort.get(name) ?? "";
  form.theme.value ||= "";
}

const chosen = () =>
  new URLSearchParams([...new FormData(form)].flatMap(([k, v]) => (v ? [[k, String(v)]] : [])));

byId("open-choices").addEventListener("click", () => {
  setForm(wanted);
  fill(byId("choices-error"));
  choices.showModal();
});
closeOnBackdrop(choices);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  // It is closed first, so that a screen reader is told of the new puzzle.
  const coming = fetchQuestion(chosen()).then((question) => {
    choices.close();
    return question;
  });
  pose(coming).catch((error) => fill(byId("choices-error"), error.message));
});

setForm(new URLSearchParams(location.search));
pose(fetchQuestion(chosen(), byId("puzzle").dataset.first)).catch(fail);
