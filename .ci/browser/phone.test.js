// On a phone, nothing is off the screen, and a picture's labels can be read.
// Only a block of code may scroll sideways.
import { test } from "node:test";
import { PAGES, PHONE, assertNone, newTab, visit } from "./book.js";

const SMALLEST_LABEL = 10;

const tab = await newTab({ viewport: PHONE });

/**
 * Runs in the page.
 * @type {() => string[]}
 */
function offScreen() {
  const main = document.querySelector("main");
  const faults = [];
  for (const element of main.querySelectorAll(":not(pre *, svg *)")) {
    const { left, right } = element.getBoundingClientRect();
    const overflows = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    if (left < 0 || right > innerWidth || (overflows && element.matches("p, li, summary, .table-wrapper"))) {
      faults.push(`off the screen: <${element.localName}> ${element.textContent.trim().slice(0, 60)}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}

/**
 * Runs in a page, or in an SVG file.
 * @type {(smallest: number) => string[]}
 */
function unreadableLabels(smallest) {
  return [...document.querySelectorAll("svg text")].flatMap((label) => {
    const [box, frame] = [label, label.ownerSVGElement].map((part) => part.getBoundingClientRect());
    if (box.width === 0) return [];
    const { a, b } = label.getScreenCTM();
    const size = parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b);
    if (size < smallest) return [`a label of ${size.toFixed(1)} px: ${label.textContent}`];
    const isCut = box.left < frame.left - 1 || box.right > frame.right + 1;
    return isCut ? [`a label is cut off: ${label.textContent}`] : [];
  });
}

for (const path of PAGES) {
  test(`${path} fits a phone`, async () => {
    await visit(tab, path, { openFolds: true });
    const faults = await tab.evaluate(offScreen);
    faults.push(...(await tab.evaluate(unreadableLabels, SMALLEST_LABEL)));
    const pictures = await tab
      .locator("main img[src$='.svg']:visible")
      .evaluateAll((images) => images.map(({ src, width, height }) => ({ src, width, height })));
    for (const { src, width, height } of pictures) {
      await tab.goto(src);
      const shownSize = `width: ${width}px; height: ${height}px`;
      await tab.evaluate((style) => document.documentElement.setAttribute("style", style), shownSize);
      faults.push(...(await tab.evaluate(unreadableLabels, SMALLEST_LABEL)));
    }
    assertNone(faults);
  });
}
