// A printed page has its rules and mistakes, has no spoilers, and is dark on white.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, SPOILER_FOLDS, assertNone, newTab, visit } from "./book.js";

// The width inside the margins of an A4 sheet. The book's theme follows the dark system.
const tab = await newTab({ viewport: { width: 700, height: 1000 }, colorScheme: "dark" });
await tab.addInitScript(() => {
  window.print = () => {};
});

/**
 * Runs in the page.
 * @type {(spoilerFolds: string) => string[]}
 */
function faultsOnPaper(spoilerFolds) {
  /** @type {(selector: string) => Element[]} */
  const all = (selector) => [...document.querySelectorAll(`main :is(${selector})`)];
  /** @type {(element: Element) => boolean} */
  const prints = (element) => element.checkVisibility();
  /** @type {(colour: string) => boolean} */
  const isPale = (colour) => {
    const [red, green, blue] = colour.match(/[\d.]+/g)?.map(Number) ?? [0, 0, 0];
    return 0.21 * red + 0.72 * green + 0.07 * blue > 150;
  };
  const faults = [];
  /** @type {(fault: string, elements: Element[]) => void} */
  const report = (fault, elements) => {
    faults.push(...elements.map((element) => `${fault}: ${element.textContent.trim().slice(0, 60)}`));
  };

  report("a spoiler prints", all(spoilerFolds).filter(prints));
  report(
    "a fold does not print. Give it the class hint, answer, solution, instructor or note",
    all(`details:not(${spoilerFolds}, ${spoilerFolds} *, .instructor-page *)`).filter((fold) => !prints(fold)),
  );
  report("a fold prints closed", all("details:not([open])").filter(prints));

  const blocks = all("h1, h2, h3, h4, p, li, pre, table, figure, summary").filter(prints);
  const isBare = (block, index) => {
    const next = blocks[index + 1]?.tagName ?? "H1";
    return /^H[2-4]$/.test(block.tagName) && /^H\d$/.test(next) && next <= block.tagName;
  };
  report("a heading has nothing under it", blocks.filter(isBare));

  const style = getComputedStyle;
  const text = all("p, li, td, th, a, code, code *, summary, figcaption").filter(prints);
  report("pale text", text.filter((element) => isPale(style(element).color)));
  report("a pale label", all("svg text").filter((label) => isPale(style(label).fill)));
  report("a pale line", all(".diagram :is(.tile, .arrow)").filter((line) => isPale(style(line).stroke)));
  report("cut off", all("pre > code, .table-wrapper").filter((box) => box.scrollWidth > box.clientWidth + 1));
  return faults;
}

for (const path of [...PAGES, "print.html", "zh/print.html"]) {
  test(`${path} prints from a dark theme`, async () => {
    await tab.emulateMedia({ media: "print" });
    await visit(tab, path);
    assert.match(await tab.getAttribute("html", "class"), /navy/);
    await tab.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assertNone(await tab.evaluate(faultsOnPaper, SPOILER_FOLDS));
  });
}

test("the whole book prints without the instructors' pages", async () => {
  await tab.emulateMedia({ media: "print" });
  await visit(tab, "print.html");
  const titles = await tab.locator("main h1:visible").allTextContents();
  assert.ok(titles.includes("Welcome") && !titles.includes("Teaching the course"), titles.join());
});

test("real printing opens the folds, and closes them again", async () => {
  await tab.emulateMedia({ media: null });
  await visit(tab, "steps/step01_grid.html");
  await tab.evaluate(() => {
    addEventListener("beforeprint", () => {
      window.closedOnPaper = document.querySelectorAll("details:not([open])").length;
    });
  });
  await tab.pdf();
  assert.equal(await tab.evaluate(() => window.closedOnPaper), 0);
  assert.equal(await tab.locator("details[open]").count(), 0);
});
