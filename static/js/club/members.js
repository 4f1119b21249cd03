/** A club's members, and what its owner may do. */

import { ask, openPanel, toast } from "../lib/dialogs.js";
import { byId, h } from "../lib/dom.js";
import { change, leave, onPress } from "./actions.js";
import { refresh } from "./fresh.js";

/**
 * Makes a change, says so, and shows the club as it then is.
 * @param {string} done
 * @param {Parameters<typeof change>} request
 */
async function run(done, ...request) {
  if (await change(...request)) toast(done);
  await refresh("all");
}

onPress("[data-member]", ({ dataset: { member, name = "", role, guest } }) => {
  const path = `/members/${member}`;
  /** @type {(label: string, act: () => unknown, look?: string) => HTMLElement} */
  const choice = (label, act, look = "") => {
    const onclick = () => {
      panel.close();
      act();
    };
    return h("button", { class: `button ${look}`, onclick }, label);
  };
  const handOver = async () => {
    const text = `${name} becomes the owner, and you an admin. Only they can hand it back.`;
    if (await ask({ title: "Hand over the club?", text, yes: "Hand it over" }))
      run("Club handed over", "POST", path, { role: "owner" });
  };
  const remove = async () => {
    const text =
      `${name} leaves the club’s tables and tournaments at once, and cannot join again unless ` +
      "you let them back. To keep them from coming under another name, renew the link too.";
    if (await ask({ title: "Remove from the club?", text, yes: "Remove" }))
      run("Removed", "DELETE", path);
  };
  const panel = openPanel(
    name,
    h("p", { class: "help" }, "Admins plan nights, save rules and look after the seasons."),
    role === "admin"
      ? choice("Make an ordinary member", () =>
          run("No longer an admin", "POST", path, { role: "member" }),
        )
      : choice("Make an admin", () => run("Now an admin", "POST", path, { role: "admin" })),
    guest === undefined
      ? choice("Hand over the club", handOver)
      : h("p", { class: "help" }, "A guest can be handed the club once they sign up."),
    choice("Remove from the club", remove, "danger"),
  );
});

onPress("[data-let-back]", ({ dataset }) => {
  run("They can join again by the link", "DELETE", `/removals/${dataset.letBack}`);
});

onPress("#renew-link", async () => {
  const text = "The old link and code stop working. Members stay.";
  const sure = await ask({ title: "Renew the link?", text, yes: "Renew it" });
  if (sure && (await change("POST", "/renew"))) location.assign("../#invite-dialog");
});

onPress("#delete-club", async () => {
  const text =
    "Its seasons, results and link go for good, for every member. Games in play go on, and " +
    "count for nothing.";
  const sure = await ask({ title: "Delete this club?", text, yes: "Delete it", no: "Keep it" });
  if (sure && (await change("DELETE", ""))) location.replace("/clubs/");
});

onPress("#leave-club", () =>
  leave("Your results stay, and so do your seats. Its link lets you in again."),
);

document.getElementById("rename")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = byId("club-name-field", HTMLInputElement).value;
  run("Renamed", "POST", "", { name }, byId("rename"));
});
