// Run before a page's own scripts. `wordsShown` gathers every text that the page ever holds.
(() => {
  const NAMES = ["aria-label", "aria-valuetext", "aria-description", "alt", "title", "placeholder"];
  // Another language's own name, what a program reads, and what people copy.
  const APART = "script, noscript, style, body [lang], [translate=no], code";
  window.wordsShown = new Set();

  function note(node) {
    const element = node instanceof Element ? node : node.parentElement;
    if (!element || element.closest(APART)) return;
    if (node instanceof Text) wordsShown.add(node.data.trim());
    if (node !== element) return;
    for (const name of NAMES) wordsShown.add(element.getAttribute(name) ?? "");
    if (element.matches("input[type=submit]")) wordsShown.add(element.value);
    node.childNodes.forEach(note);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      (type === "childList" ? addedNodes : [target]).forEach(note);
    }
  }).observe(document, { childList: true, subtree: true, characterData: true, attributeFilter: NAMES });
})();
