/**
 * Reloads a page that is older than the site, or than its reader’s choice of language, and keeps
 * what is typed in it for `restore.js`.
 * It is sent in place of any script of another release, so it can import nothing.
 */

const script = document.querySelector("script[type=module]")?.getAttribute("src");
const edition = `${script} ${document.documentElement.lang}`;
/** @type {unknown[]} */
const tried = history.state?.reloadedFrom ?? [];
// Behind a cache, or with only some web processes upgraded, the same old page may come back.
if (tried.includes(edition)) throw new Error("The page is out of date, even after a reload.");

const fields = /** @type {NodeListOf<HTMLInputElement | HTMLTextAreaElement>} */ (
  document.querySelectorAll("input[id], textarea[id]")
);
const typed = [...fields]
  .filter(({ type }) => ["text", "textarea", "search", "email"].includes(type))
  .filter(({ value, defaultValue, readOnly }) => value !== defaultValue && !readOnly)
  .map((field) => ({ id: field.id, text: field.value, focused: field === document.activeElement }));
const logOpen = Boolean(document.querySelector("#log.open"));
const kept = { typed, logOpen };
history.replaceState({ ...history.state, reloadedFrom: [...tried, edition], kept }, "");
location.reload();

// Whoever imported this wanted another script, and must not go on without it.
await new Promise(() => {});
