// The project's Markdown files, parsed.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import MarkdownIt from "markdown-it";

export const CHECKOUT = path.resolve(import.meta.dirname, "../../../..");

const MARKDOWN = new MarkdownIt({ html: true });

export interface Block {
  page: string;
  /** As in `docs/done.md:12`. */
  place: string;
  language: string;
  /** What follows the language on the fence's line. */
  info: string;
  /** The file that it shows, named by `file=<path>` in `info` or by a comment on its first line. */
  file: string | undefined;
  text: string;
}

export interface Page {
  name: string;
  links: string[];
  anchors: string[];
  blocks: Block[];
  inlineCode: string[];
}

/** As GitHub makes them: a repeated heading is numbered. */
function anchorsOf(titles: string[]) {
  const slugs = titles.map((title) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

export function parsePage(name: string, markdown: string): Page {
  const tokens = MARKDOWN.parse(markdown, {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  const headings = tokens.filter((_, index) => tokens[index - 1]?.type === "heading_open");
  const code = tokens.filter(({ type }) => type === "fence" || type === "code_block");
  return {
    name,
    links: inline.flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []).map(String),
    anchors: anchorsOf(headings.map(({ children }) => (children ?? []).map(({ content }) => content).join(""))),
    inlineCode: inline.filter(({ type }) => type === "code_inline").map(({ content }) => content),
    blocks: code.map(({ info: fence, content, map }) => {
      const [language = "", info = ""] = fence.split(" ");
      const file = (/^file=(\S+)/.exec(info) ?? /^\/\/ (\S+\.(?:json|ts|js))\b/.exec(content))?.[1];
      return { page: name, place: `${name}:${(map?.[0] ?? 0) + 1}`, language, info, file, text: content.trimEnd() };
    }),
  };
}

export function markdownFiles() {
  const listing = ["ls-files", "--cached", "--others", "--exclude-standard", "-z", "*.md"];
  const names = execFileSync("git", listing, { cwd: CHECKOUT, encoding: "utf8" }).split("\0");
  return names.filter((name) => name && fs.existsSync(path.join(CHECKOUT, name)));
}

const textOf = (name: string) => fs.readFileSync(path.join(CHECKOUT, name), "utf8");

export function readPages(names: string[]) {
  return names.map((name) => parsePage(name, textOf(name)));
}

/** All its pages but the API reference, which holds only what the compiler wrote. */
export function readManual() {
  const isWanted = (name: string) => /^(README|CONTRIBUTING|docs\/.*)\.md$/.test(name) && !name.endsWith("/api.md");
  return readPages(markdownFiles().filter(isWanted));
}
