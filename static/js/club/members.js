/** A club's members, and what its owner may do. */

import { ask, openPanel, toast } from "../lib/dialogs.js";
import { byId, h } from "../lib/dom.js";
import { _, p_ } from "../lib/words.js";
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
    const text = _("{name} becomes the owner, and you an admin. Only they can hand it back.", {
      name,
    });
    if (await ask({ title: _("Hand over the club?"), text, yes: _("Hand it over") }))
      run(_("Club handed over"), "POST", path, { role: "owner" });
  };
  const remove = async () => {
    const text = _(
      "{name} leaves the club’s tables and tournaments at once, and cannot join again unless you let them back. To keep them from coming under another name, renew the link too.",
      { name },
    );
    if (await ask({ title: _("Remove from the club?"), text, yes: p_("a person", "Remove") }))
      run(p_("from a club", "Removed"), "DELETE", path);
  };
  const panel = openPanel(
    name,
    h("p", { class: "help" }, _("Admins plan nights, save rules and look after the seasons.")),
    role === "admin"
      ? choice(_("Make an ordinary member"), () =>
          run(_("No longer an admin"), "POST", path, { role: "member" }),
        )
      : choice(_("Make an admin"), () => run(_("Now an admin"), "POST", path, { role: "admin" })),
    guest === undefined
      ? choice(_("Hand over the club"), handOver)
      : h("p", { class: "help" }, _("A guest can be handed the club once they sign up.")),
    choice(_("Remove from the club"), remove, "danger"),
  );
});

onPress("[data-let-back]", ({ dataset }) => {
  run(_("They can join again by the link"), "DELETE", `/removals/${dataset.letBack}`);
});

onPress("#renew-link", async () => {
  const text = _("The old link and code stop working. Members stay.");
  const sure = await ask({ title: _("Renew the link?"), text, yes: _("Renew it") });
  if (sure && (await change("POST", "/renew"))) location.assign("../#invite-dialog");
});

onPress("#delete-club", async () => {
  const text = _(
    "Its seasons, results and link go for good, for every member. Games in play go on, and count for nothing.",
  );
  const sure = await ask({
    title: _("Delete this club?"),
    text,
    yes: _("Delete it"),
    no: _("Keep it"),
  });
  if (sure && (await change("DELETE", ""))) location.replace("/clubs/");
});

onPress("#leave-club", () =>
  leave(_("Your results stay, and so do your seats. Its link lets you in again.")),
);

document.getElementById("rename")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = byId("club-name-field", HTMLInputElement).value;
  run(_("Renamed"), "POST", "", { name }, byId("rename"));
});
