/** What every page runs: cards are drawn, and the player's settings hold and can be changed. */

import "./cards/element.js";
import { all } from "./lib/dom.js";
import { recall } from "./lib/storage.js";
import { openSettings } from "./settings/dialog.js";
import { applySettings } from "./settings/settings.js";

applySettings();
for (const button of all("[data-open-settings]")) button.addEventListener("click", openSettings);
if (recall("alerts") === "on") import("./alerts/push.js").then(({ keepUp }) => keepUp());
if (history.state?.kept) import("./upgrade/restore.js");
