// What the pages need beyond mdbook's own script: for narrow screens, copying and printing.
(() => {
  "use strict";

  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [...document.querySelectorAll(`main :is(${selector})`)];

  /** @type {(element: Element) => boolean} */
  const overflows = (element) => element.scrollWidth > element.clientWidth + 1;

  /**
   * In a block that scrolls sideways, the arrow keys scroll it. mdbook would turn the page.
   * @param {HTMLElement} block
   */
  function scrollWithArrowKeys(block) {
    new ResizeObserver(() => {
      if (overflows(block)) block.tabIndex = 0;
      else block.removeAttribute("tabindex");
    }).observe(block);
    block.addEventListener("keydown", (event) => {
      if (event.key === "ArrowLeft" || event.key === "ArrowRight") event.stopPropagation();
    });
  }

  /**
   * A table that is too wide shows each row as a list, with the column's heading at each cell.
   * @param {HTMLElement} wrapper
   */
  function stackIfTooWide(wrapper) {
    const headings = [...wrapper.querySelectorAll("th")].map((heading) => heading.textContent);
    for (const cell of wrapper.querySelectorAll("td")) {
      cell.dataset.heading = headings[cell.cellIndex] ?? "";
    }
    const fit = () => {
      wrapper.classList.remove("stacked");
      wrapper.classList.toggle("stacked", overflows(wrapper));
    };
    // Stacking changes the wrapper's size, which an observer may do only in the next frame.
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(wrapper);
    document.fonts.ready.then(fit);
  }

  /**
   * In a block of commands with their output, the copy button takes the commands alone.
   * A selection made by hand leaves out the prompts.
   * @param {HTMLElement} block
   */
  function copyWithoutPrompts(block) {
    const prompt = /^\$ /gm;
    const text = block.textContent;
    const commands = text.match(/^\$ .*/gm)?.join("\n").replace(prompt, "");
    if (!commands) return;

    const [before, ...pieces] = text.split(prompt);
    block.replaceChildren(before);
    for (const piece of pieces) {
      const span = Object.assign(document.createElement("span"), { className: "prompt" });
      block.append(span, piece);
    }
    /** @type {(event: ClipboardEvent) => void} */
    const copy = (event) => {
      event.clipboardData.setData("text/plain", commands);
      event.preventDefault();
    };
    // This runs before mdbook's handler for the same click, which makes the copy.
    block.parentElement.querySelector(".clip-button")?.addEventListener("click", () => {
      document.addEventListener("copy", copy, { once: true });
    });
  }

  /**
   * Marks each heading that has only spoilers under it, so that it is not printed either.
   * The last goes first, because a heading may have only such headings under it.
   */
  function markHeadingsOfSpoilers() {
    for (const heading of all("h2, h3, h4, h5, h6").reverse()) {
      const section = [];
      for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
        if (/^H\d$/.test(next.tagName) && next.tagName <= heading.tagName) break;
        if (!next.matches("div:empty")) section.push(next);
      }
      const onlySpoilers = section.every((element) => element.matches(".spoiler"));
      if (section.length > 0 && onlySpoilers) heading.classList.add("spoiler");
    }
  }

  /** Paper cannot be clicked, so every fold is open while the page is printed. */
  function openFoldsForPrinting() {
    addEventListener("beforeprint", () => {
      const closed = all("details:not([open])");
      /** @type {(open: boolean) => void} */
      const setOpen = (open) => closed.forEach((fold) => fold.toggleAttribute("open", open));
      setOpen(true);
      addEventListener("afterprint", () => setOpen(false), { once: true });
    });
  }

  all("pre > code").forEach(scrollWithArrowKeys);
  all("pre > code:not(.language-rust)").forEach(copyWithoutPrompts);
  all(".table-wrapper").forEach(stackIfTooWide);
  markHeadingsOfSpoilers();
  openFoldsForPrinting();
})();
