/** The form that makes a tournament, and changes it before the start. */

import { ApiError, post } from "../lib/api.js";
import { byId, fill, pageData } from "../lib/dom.js";
import { OptionsForm } from "../options/form.js";
import { catalogue, lastOptions, rememberOptions } from "../options/options.js";
import { chosenName, explainName } from "../players/name-field.js";

const KIND = "tournament";

/** @type {import("./types.js").Tournament | null} The one to change. */
const made = pageData("tournament");
const form = byId("tournament-form", HTMLFormElement);
const go = byId("go", HTMLButtonElement);
const problem = byId("problem");
const title = byId("title", HTMLInputElement);
const startsAt = byId("starts-at", HTMLInputElement);
const { game = "", club } = form.dataset;
const { options, presets } = catalogue[game];
const chosen = new OptionsForm(
  byId("options"),
  options[KIND],
  made?.options ?? lastOptions(game, KIND),
  { presets },
);

byId("zone").textContent = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
if (made?.starts_at) startsAt.defaultValue = onOwnClock(new Date(made.starts_at));

form.addEventListener("input", () => fill(problem));
// A browser cannot point at a field that is folded away.
form.addEventListener("invalid", ({ target }) => unfold(target), { capture: true });
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!chosen.finish()) {
    unfold(byId("options"));
    chosen.finish();
    return;
  }
  go.disabled = true;
  try {
    // Replaced, so that Back from the lobby does not offer to make it again.
    location.replace((await save()).url);
  } catch (error) {
    go.disabled = false;
    if (!(error instanceof ApiError)) throw error;
    refused(error);
  }
});

async function save() {
  const values = Object.fromEntries(
    options[KIND].map(({ name }) => [name, chosen.values[name] ?? null]),
  );
  const body = {
    options: values,
    title: title.value,
    bots: Number(byId("bots", HTMLInputElement).value),
    ...newStart(),
  };
  const tournament = await (made
    ? post(`/api/tournaments/${made.id}/change`, body)
    : post("/api/tournaments", { ...body, club, ...chosenName(form) }));
  rememberOptions(game, KIND, values);
  return tournament;
}

/** A time that was left alone is not sent, as it may have passed by now. */
function newStart() {
  const { value, defaultValue } = startsAt;
  if (value === defaultValue) return {};
  return { starts_at: value ? new Date(value).toISOString() : null };
}

/** @param {ApiError} error */
function refused(error) {
  // A title and a player's name are refused with one code.
  const mayBeTitle = error.code === "bad_name" && title.value.trim();
  if (!mayBeTitle && explainName(error, go)) return;
  fill(problem, error.message);
  if (mayBeTitle || error.code === "bad_request") unfold(title);
  if (error.code !== "bad_options") return;
  unfold(byId("options"));
  chosen.unfold();
}

/** @param {EventTarget | null} part */
function unfold(part) {
  if (part instanceof Element) part.closest("details")?.setAttribute("open", "");
}

/** @param {Date} date As a `datetime-local` field writes it. */
function onOwnClock(date) {
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
}
