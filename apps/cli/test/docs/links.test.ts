import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { CHECKOUT, markdownFiles, parsePage, readPages, type Page } from "./pages.js";

const PAGES = new Map(readPages(markdownFiles()).map((page) => [page.name, page]));

function linksOf({ name, links }: Page) {
  const relative = links.filter((link) => !/^[a-z]+:/.test(link));
  return relative.map((link) => {
    const [file = "", anchor] = decodeURIComponent(link).split("#");
    return { link, anchor, target: file ? path.posix.join(path.posix.dirname(name), file) : name };
  });
}

function brokenLinksOf(page: Page) {
  const broken = linksOf(page).filter(({ target, anchor }) =>
    anchor === undefined ? !fs.existsSync(path.join(CHECKOUT, target)) : !PAGES.get(target)?.anchors.includes(anchor),
  );
  return broken.map(({ link }) => `${page.name}: ${link}`);
}

it("has no link to a file or a heading that is not there", () => {
  expect([...PAGES.values()].flatMap(brokenLinksOf)).toEqual([]);
});

it("tells a broken link from a sound one, and from code", () => {
  const text = "[a](done.md#in-ci) [b](done.md#gone) ![c](gone.png) `[d](code.md)` [e](https://example.com/e.md)";
  expect(brokenLinksOf(parsePage("docs/a.md", text))).toEqual(["docs/a.md: done.md#gone", "docs/a.md: gone.png"]);
});

it("reaches every page of the manual from the README", () => {
  const reached = new Set(["README.md"]);
  for (const name of reached) {
    const page = PAGES.get(name);
    for (const { target } of page ? linksOf(page) : []) reached.add(target);
  }
  expect([...PAGES.keys()].filter((name) => name.startsWith("docs/") && !reached.has(name))).toEqual([]);
});
