// The project's Markdown files, parsed.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { ParserOptions } from "prettier";
import { parsers } from "prettier/plugins/markdown";

export const CHECKOUT = path.resolve(import.meta.dirname, "../../../..");

interface MarkdownNode {
  type: string;
  value?: string;
  url?: string;
  lang?: string | null;
  meta?: string | null;
  children?: MarkdownNode[];
  position: { start: { line: number } };
}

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

const descendants = (node: MarkdownNode): MarkdownNode[] => [node, ...(node.children ?? []).flatMap(descendants)];

/** As GitHub makes them: a repeated heading is numbered. */
function anchorsOf(headings: MarkdownNode[]) {
  const titles = headings.map((heading) => descendants(heading).map(({ value }) => value ?? ""));
  const slugs = titles.map((parts) =>
    parts
      .join("")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

export async function parsePage(name: string, markdown: string): Promise<Page> {
  const nodes = descendants((await parsers.markdown.parse(markdown, {} as ParserOptions)) as MarkdownNode);
  const ofType = (wanted: string) => nodes.filter(({ type }) => type === wanted);
  return {
    name,
    links: nodes.flatMap(({ url }) => url ?? []),
    anchors: anchorsOf(ofType("heading")),
    inlineCode: ofType("inlineCode").map(({ value = "" }) => value),
    blocks: ofType("code").map(({ lang, meta, value = "", position }) => ({
      page: name,
      place: `${name}:${position.start.line}`,
      language: lang ?? "",
      info: meta ?? "",
      file: (/^file=(\S+)/.exec(meta ?? "") ?? /^\/\/ (\S+\.(?:json|ts|js))\b/.exec(value))?.[1],
      text: value,
    })),
  };
}

export function markdownFiles() {
  const listing = ["ls-files", "--cached", "--others", "--exclude-standard", "-z", "*.md"];
  const names = execFileSync("git", listing, { cwd: CHECKOUT, encoding: "utf8" }).split("\0");
  return names.filter((name) => name && fs.existsSync(path.join(CHECKOUT, name)));
}

const textOf = (name: string) => fs.readFileSync(path.join(CHECKOUT, name), "utf8");

export function readPages(names: string[]) {
  return Promise.all(names.map((name) => parsePage(name, textOf(name))));
}

/** Its pages whose text matches, less the API reference, which holds only what the compiler wrote. */
export function readManual(holding = /^/) {
  const isWanted = (name: string) => /^(README|CONTRIBUTING|docs\/.*)\.md$/.test(name) && !name.endsWith("/api.md");
  return readPages(markdownFiles().filter((name) => isWanted(name) && holding.test(textOf(name))));
}
