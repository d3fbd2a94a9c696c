// For pages.py. axe's time goes on the thousands of elements in code, maths and drawings.
(() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];

  const WORDS = ":scope > span:not(:has(*))";
  const INK = ["color", "background", "opacity", "textShadow", "fontSize", "fontWeight", "visibility"];

  // All that decides the contrast of each word of code, in both themes.
  function inks(blocks) {
    const found = new Map(blocks.flatMap((code) => all(WORDS, code)).map((word) => [word, ""]));
    const { dataset } = document.documentElement;
    for (const theme of [dataset.theme === "dark" ? "light" : "dark", dataset.theme]) {
      dataset.theme = theme;
      for (const [word, ink] of found) {
        const style = getComputedStyle(word);
        found.set(word, ink + INK.map((property) => style[property]));
      }
    }
    return found;
  }

  // The text is all there, but of each ink only the longest word is still an element.
  function withOneOfEachInk(code, inkOf) {
    const letters = (word) => word.textContent.replace(/\W/g, "").length;
    const byLength = all(WORDS, code).sort((a, b) => letters(a) - letters(b));
    const longest = new Map(byLength.map((word) => [inkOf.get(word), word]));
    const repeats = (node) => inkOf.has(node) && longest.get(inkOf.get(node)) !== node;
    const copy = new DocumentFragment();
    code.childNodes.forEach((node) => copy.append(repeats(node) ? node.textContent : node.cloneNode(true)));
    copy.normalize();
    return copy.childNodes;
  }

  function withOnlyItsText(drawing) {
    const copy = drawing.cloneNode(true);
    all(":not(text, text *, title, :has(text))", copy).forEach((shape) => shape.remove());
    return copy.childNodes;
  }

  const CLEAR = "rgba(0, 0, 0, 0),none,1,normal";
  const paint = (style) => [style.backgroundColor, style.backgroundImage, style.opacity, style.mixBlendMode].join();
  const isLayer = (style) => /absolute|fixed/.test(style.position) || style.transform !== "none";
  const paintsOverOthers = (style) => isLayer(style) && paint(style) !== CLEAR;

  // What an element's ancestors paint under it. Null if something else may be there too.
  function paper(element, known) {
    if (!element) return "";
    if (!known.has(element)) {
      const [style, under] = [getComputedStyle(element), paper(element.parentElement, known)];
      const children = element.closest("article") ? [...element.children] : [];
      const hasLayer = children.some((child) => paintsOverOthers(getComputedStyle(child)));
      const isPlain = under !== null && element instanceof HTMLElement && !isLayer(style) && !hasLayer;
      known.set(element, isPlain ? under + paint(style).replace(CLEAR, "") : null);
    }
    return known.get(element);
  }

  // axe's check of contrast, which need not measure an ink again on a paper where it has passed.
  function remembering(check) {
    const [papers, passed] = [new Map(), new Set()];
    return function (element, ...rest) {
      const [under, style] = [paper(element, papers), getComputedStyle(element)];
      const pair = under + INK.map((property) => style[property]);
      if (under !== null && passed.has(pair)) return true;
      const verdict = check.call(this, element, ...rest);
      if (under !== null && verdict === true) passed.add(pair);
      return verdict;
    };
  }

  return {
    async barriers({ within, skip, only }) {
      const contrast = axe._audit.checks["color-contrast"];
      contrast.evaluate = remembering((contrast.original ??= contrast.evaluate));
      const isGrave = ({ impact }) => !["minor", "moderate"].includes(impact);
      const lesser = axe._audit.rules.filter((rule) => !isGrave(rule)).map(({ id }) => id);
      const rules = Object.fromEntries([...lesser, ...skip].map((id) => [id, { enabled: false }]));
      // Preloading makes axe fetch a style sheet's @import from the wrong folder, and log an error.
      const options = { rules, resultTypes: ["violations"], preload: false };
      if (only) options.runOnly = only;
      const { violations } = await axe.run(within, options);
      return violations.filter(isGrave).map(({ id, nodes }) => [id, nodes[0].html.slice(0, 200)]);
    },

    // Take out what has no text or repeats an ink. The function that is returned puts it back.
    thin() {
      const [undo, blocks] = [[], all("article pre")];
      const inkOf = inks(blocks);
      function fill(element, children) {
        const [before, style] = [[...element.childNodes], element.style.cssText];
        element.replaceChildren(...children);
        undo.push(() => {
          element.replaceChildren(...before);
          element.style.cssText = style;
        });
      }
      // A style sheet draws a formula's letters, except those that MathJax's fonts lack.
      const drawn = all("article mjx-math").filter((math) => !math.textContent);
      for (const [math, box] of drawn.map((math) => [math, math.getBoundingClientRect()])) {
        fill(math, []);
        Object.assign(math.style, { width: `${box.width}px`, height: `${box.height}px`, padding: 0 });
      }
      all("article mjx-assistive-mml").forEach((unseen) => fill(unseen, []));
      all(".bd-docs-nav, .bd-toc-nav").forEach((outside) => fill(outside, []));
      all(".mlbook-explorer svg").forEach((drawing) => fill(drawing, withOnlyItsText(drawing)));
      blocks.forEach((code) => fill(code, withOneOfEachInk(code, inkOf)));
      return () => undo.forEach((step) => step());
    },
  };
})()
