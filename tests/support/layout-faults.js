// Run in a table's page. Lists all that scrolls, overlaps, is hidden or is too small to tap or read.
() => {
  const faults = [];
  const showing = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) =>
        each.checkVisibility({ visibilityProperty: true }) &&
        !each.closest("[inert], .readings, .ghost, .drawn"),
    );
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element?.ariaLabel || element?.textContent || element?.className;

  for (const part of showing("html, main, .prompt-words, .sheet-page, .teacher")) {
    if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1) {
      faults.push(`${part.className || part.tagName} scrolls`);
    }
  }

  const actions = showing(":is(.bar, .teacher, .dock) :is(a, button, label, input:not(label *))");
  const plates = showing(".plate");
  const cards = showing(":is(.centre, [data-spot=bottom], .sheet) playing-card");
  for (const part of [...actions, ...plates, ...cards]) {
    const { left, top, right, bottom } = box(part);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
      faults.push(`${name(part)} is off the screen`);
    }
  }

  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const seatParts = showing(
    ".plate, .portrait, .seat-deed, .seat-status, .seat-cards playing-card, .bet .chips, .vacancy > *",
  );
  const labels = showing(".pots > *, .legend:not(:empty), .pile-size, .stock, .captures, .captures > *, .kitty-row, .closing-note, .hint-card");
  const solids = [...new Set([...actions, ...seatParts, ...cards, ...labels])];
  const owner = (part) => part.closest(".seat, .pile") ?? part;
  for (const [index, one] of solids.entries()) {
    for (const other of solids.slice(index + 1)) {
      if (owner(one) !== owner(other) && overlap(box(one), box(other))) {
        faults.push(`${name(one)} overlaps ${name(other)}`);
      }
    }
  }

  for (const target of [...actions, ...showing(".scene button")]) {
    const { width, height } = box(target);
    if (Math.min(width, height) < 43.95) faults.push(`${name(target)} is ${width} by ${height} px`);
  }

  const ownText = (part) => [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  for (const part of showing("body *:not(.unseen, .unseen *)").filter(ownText)) {
    const size = Number.parseFloat(getComputedStyle(part).fontSize);
    if (size < 10.95) faults.push(`the text ${name(part)} is ${size} px`);
  }

  // So that what lets taps through is found too.
  const solid = new CSSStyleSheet();
  solid.replaceSync(".scene *:not(.banner, .banner *, .drawn, .drawn *) { pointer-events: auto }");
  document.adoptedStyleSheets = [solid];
  const painted = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const filled = backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)";
    return filled || element.matches("img");
  };
  for (const card of showing(".scene playing-card[card]")) {
    const face = [...card.querySelectorAll("svg > g")].find((each) => box(each).width);
    const rank = face.querySelector(".rank");
    for (const { left, top, width, height } of [box(rank), box(rank.nextElementSibling)]) {
      for (const [x, y] of [[0.1, 0.1], [0.9, 0.1], [0.5, 0.5], [0.1, 0.9], [0.9, 0.9]]) {
        const pile = document.elementsFromPoint(left + x * width, top + y * height);
        const cover = pile.find((each) => painted(each) && !each.closest(".drawn"));
        if (cover !== card) faults.push(`the index of ${name(card)} is under ${name(cover)}`);
      }
    }
  }
  document.adoptedStyleSheets = [];
  return [...new Set(faults)];
}
