/** An admin's form for the club's next night. */

import { ask, toast } from "../lib/dialogs.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { change } from "./actions.js";

const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

const dialog = byId("night-dialog", HTMLDialogElement);
const form = byId("night-form", HTMLFormElement);
const zones = byId("night-zone", HTMLSelectElement);
const [day, time, weekly, note] = ["day", "time", "weekly", "note"].map((name) =>
  byId(`night-${name}`, HTMLInputElement),
);

/**
 * @param {DOMStringMap} night As it stands, if there is one. It `starts` by its zone's wall clock.
 * @param {() => unknown} onSaved
 */
export function openNightForm(night, onSaved) {
  const { starts = `${tomorrow()}T20:00`, zone = OWN_ZONE } = night;
  const names = [...new Set([zone, OWN_ZONE, ...Intl.supportedValuesOf("timeZone")])];
  fill(zones, ...names.map((value) => h("option", { value }, value.replaceAll("_", " "))));
  [day.value, time.value] = starts.split("T");
  weekly.checked = "weekly" in night;
  note.value = night.note ?? "";
  form.querySelector(".error")?.replaceChildren();

  /** @type {(method: string, body: object, done: string) => Promise<void>} */
  const send = async (method, body, done) => {
    if (!(await change(method, "/night", body, form))) return;
    dialog.close();
    toast(done);
    onSaved();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const when = { starts: `${day.value}T${time.value}:00`, zone: zones.value };
    send("POST", { ...when, weekly: weekly.checked, note: note.value }, _("Night saved"));
  };
  byId("call-off").hidden = !night.starts;
  byId("call-off").onclick = async () => {
    const text =
      "weekly" in night
        ? _("Every later week goes too, and so do the replies.")
        : _("Its replies go too.");
    const question = {
      title: _("Call off the night?"),
      text,
      yes: _("Call it off"),
      no: _("Keep it"),
    };
    if (await ask(question)) send("DELETE", {}, _("Night called off"));
  };
  dialog.showModal();
}

function tomorrow() {
  const now = new Date();
  const utc = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + 1));
  return utc.toISOString().slice(0, 10);
}
