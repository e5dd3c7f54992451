// The switch between the English and the Chinese book, and a search that finds Chinese.
// `cargo course book` puts a line above this that sets `window.otherBook`.
(() => {
  "use strict";

  const isChinese = document.documentElement.lang.startsWith("zh");
  const han = /\p{Script=Han}/u;

  /**
   * Links to the same page of the other book. Headings have the same ids in both.
   * @param {string} otherBook The other book's top folder, from this one's.
   */
  function addSwitch(otherBook) {
    const top = new URL(path_to_root || "./", location.href);
    const page = location.pathname.slice(top.pathname.length) || "index.html";
    const link = Object.assign(document.createElement("a"), {
      className: "language-switch",
      lang: isChinese ? "en" : "zh-CN",
      textContent: isChinese ? "English" : "中文",
    });
    const point = () => (link.href = new URL(otherBook + page + location.hash, top).href);
    point();
    addEventListener("hashchange", point);
    document.querySelector(".right-buttons").prepend(link);
  }

  /** @typedef {{id: string, title: string, body: string, breadcrumbs: string}} Section */

  /**
   * The sections that have all the words, those with them in the heading first.
   * @param {Section[]} sections
   * @param {string[]} words
   */
  function findByText(sections, words) {
    /** @type {(text: string, word: string) => number} */
    const count = (text, word) => text.toLowerCase().split(word).length - 1;
    const results = sections.map((section) => {
      const counts = words.map((word) => 20 * count(section.title, word) + count(section.body, word));
      const score = counts.includes(0) ? 0 : counts.reduce((sum, each) => sum + each, 0);
      return { ref: section.id, score, doc: { ...section, body: around(words[0], section.body) } };
    });
    return results.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  }

  /**
   * The text near `word`, with spaces around that word, which mdbook needs to show it in bold.
   * @param {string} word
   * @param {string} body
   */
  function around(word, body) {
    const start = Math.max(0, body.toLowerCase().indexOf(word) - 30);
    return body.slice(start, start + 100).replaceAll(word, ` ${word} `);
  }

  /** mdbook's index holds only words of Latin letters, but it keeps the text of each section. */
  function searchChinese() {
    const byIndex = elasticlunr.Index.prototype.search;
    /** @type {(query: string, options: object) => object[]} */
    elasticlunr.Index.prototype.search = function (query, options) {
      if (!han.test(query)) return byIndex.call(this, query, options);
      const words = query.toLowerCase().split(/[\s，。、；：？！]+/).filter(Boolean);
      return findByText(Object.values(this.documentStore.docs), words);
    };
    // mdbook searches when a key goes up, and a Chinese keyboard can enter a word with no key.
    const box = document.getElementById("mdbook-searchbar");
    box.addEventListener("input", () => box.dispatchEvent(new KeyboardEvent("keyup")));
  }

  /** mdbook's own words around the search are English. */
  function translateSearch() {
    const box = document.getElementById("mdbook-searchbar");
    box.placeholder = "在本书中搜索……";
    const heading = document.getElementById("mdbook-searchresults-header");
    const results = document.getElementById("mdbook-searchresults");
    new MutationObserver(() => {
      if (heading.textContent === "" || heading.textContent.startsWith("找到")) return;
      heading.textContent = `找到 ${results.children.length} 条结果：${box.value.trim()}`;
    }).observe(heading, { childList: true });
  }

  if (window.otherBook) addSwitch(window.otherBook);
  if (window.elasticlunr) searchChinese();
  if (window.elasticlunr && isChinese) translateSearch();
})();
