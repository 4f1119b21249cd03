import { all } from "../lib/dom.js";
import { PlayerDialog } from "../players/dialog.js";

const dialog = new PlayerDialog();

for (const button of all("[data-player]")) {
  const player = button.dataset.player ?? "";
  button.addEventListener("click", () => dialog.open(player, { player }));
}
