/** The switches for alerts. */

import { ApiError, call, post } from "../lib/api.js";
import { labelledSwitch } from "../lib/controls.js";
import { openPanel, toast } from "../lib/dialogs.js";
import { h, siteName } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { obstacle } from "./offer.js";
import { CHOICES, turnOff, turnOn } from "./push.js";

/** @import { Choices } from "./push.js" */

const KINDS = /** @type {const} */ ([
  ["turn", _("Your turn"), _("At a table that waits for you, and before it expires")],
  ["club", _("A club table opens"), _("Once an hour at most, for each club")],
  ["tournament", _("A tournament starts"), _("One that you have entered")],
  ["match", _("A ranked match is found"), _("While the queue is open in the background")],
]);
const BLOCKED = _(
  "This browser blocks {site}’s notifications. Allow them in its settings for this site.",
  { site: siteName },
);
const TITLE = _("The tab’s title still says when it is your turn.");

/** @param {Promise<NotificationPermission>} asked */
export async function followOffer(asked) {
  if ((await asked) !== "granted") return toast(_("Alerts are off. Settings can turn them on."));
  try {
    await turnOn((await call("GET", CHOICES)).key);
    toast(_("Alerts are on. Change them in Settings."));
  } catch (error) {
    await openAlerts(explained(error));
  }
}

/** @param {string} [trouble] */
export async function openAlerts(trouble = "") {
  /** @type {Choices} */
  const choices = await call("GET", CHOICES).catch((error) => toast(explained(error)));
  // A second tap may have been answered first.
  if (!choices || document.getElementById("alerts-problem")) return;
  const problem = h("p", { id: "alerts-problem", class: "error", role: "alert" }, trouble);
  const kinds = KINDS.map(([kind, label, hint]) =>
    toggle(label, hint, choices[kind], problem, choices.player && save(kind)),
  );
  openPanel(
    _("Alerts"),
    !choices.player && h("p", {}, _("Join a table or log in first, and then you can have alerts.")),
    h("div", { class: "settings" }, pushSwitch(choices, problem), mailSwitch(choices, problem)),
    problem,
    h("div", { class: "settings", role: "group", "aria-label": _("What about") }, ...kinds),
    h("p", { class: "help" }, _("None comes while you are looking at the table, or shows a card.")),
  );
}

/**
 * @param {Choices} choices
 * @param {HTMLElement} problem
 */
function pushSwitch({ player, key, endpoint }, problem) {
  const why = obstacle() || (Notification.permission === "denied" ? BLOCKED : "");
  /** @param {boolean} on */
  const change = async (on) => {
    if (!on) return (await turnOff()).endpoint !== null;
    const permission = await Notification.requestPermission();
    if (permission === "denied") problem.textContent = BLOCKED;
    return permission === "granted" && (await turnOn(key)).endpoint !== null;
  };
  const hint = why ? `${why} ${TITLE}` : _("In this browser");
  return toggle(
    _("Notifications"),
    hint,
    !why && !!endpoint,
    problem,
    player && !why ? change : null,
  );
}

/**
 * @param {Choices} choices
 * @param {HTMLElement} problem
 */
function mailSwitch({ player, address, email }, problem) {
  if (address) {
    const hint = _("To {address}, once a turn has waited ten minutes", { address });
    return toggle(_("Email"), hint, email, problem, save("email"));
  }
  const [href, words] =
    player === "account"
      ? ["/accounts/email/", _("Confirm an address to get email")]
      : ["/accounts/signup/", _("Sign up to get email")];
  return h("a", { class: "switch", href }, words);
}

/** @param {keyof Choices} name */
const save = (name) => async (/** @type {boolean} */ on) =>
  Boolean((await post(CHOICES, { [name]: on }))[name]);

/**
 * @param {string} label
 * @param {string} hint
 * @param {boolean} on
 * @param {HTMLElement} problem
 * @param {((on: boolean) => Promise<boolean>) | null} change Answers with how it then stands.
 */
function toggle(label, hint, on, problem, change) {
  const input = h("input", { type: "checkbox", role: "switch", checked: on, disabled: !change });
  let saving = false;
  input.addEventListener("change", async () => {
    if (saving || !change) return;
    saving = true;
    problem.textContent = "";
    // One at a time, until the site has what the last tap asked for.
    while (input.checked !== on) {
      const wanted = input.checked;
      on = await change(wanted).catch((error) => {
        problem.textContent = explained(error);
        return !wanted;
      });
      if (on !== wanted) input.checked = on;
    }
    saving = false;
  });
  return labelledSwitch(label, hint, input);
}

/** @param {unknown} error */
function explained(error) {
  if (error instanceof ApiError) return error.message;
  return _(
    "This browser could not reach its push service. A private window has none, and some browsers switch it off.",
  );
}
