import { count } from "@checkrein/contracts";

const LONGEST_REPLY = 5000;
const LONGEST_BOILERPLATE = 200;
const LAST_CODE_POINT = 0x10ffff;

/** The common ones. The whole table would be loaded by every hook call. */
const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  ndash: "–",
  mdash: "—",
  hellip: "…",
  lsquo: "‘",
  rsquo: "’",
  ldquo: "“",
  rdquo: "”",
  laquo: "«",
  raquo: "»",
  copy: "©",
  reg: "®",
  trade: "™",
  middot: "·",
  bull: "•",
  times: "×",
  rarr: "→",
  larr: "←",
};

/** Whole lines only, so that a page about cookies keeps its text. */
const BOILERPLATE = [
  /^(skip to (main )?content|back to top|table of contents|on this page|toggle (navigation|menu|sidebar))$/i,
  /^(edit this page( on \w+)?|was this (page|article) helpful\??|subscribe to our newsletter)$/i,
  /^((accept|reject|manage) (all )?cookies|cookie settings|(we|this (web)?site) uses? cookies to .*)$/i,
  /^(©|copyright\b).*all rights reserved\.?$/i,
];

/**
 * A reply with its entities decoded, a page's boilerplate removed and blank runs collapsed. Code is left as it is. The
 * result has at most `length` characters, a mark for the cut included.
 */
export function compactMarkdown(text: string, length: number = LONGEST_REPLY): string {
  const kept: string[] = [];
  let fence: string | undefined;
  for (const line of text.split(/\r\n?|\n/)) {
    const [, marks, rest = ""] = /^\s*(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (fence !== undefined) {
      kept.push(line);
      if (marks?.startsWith(fence) && rest.trim() === "") fence = undefined;
      continue;
    }
    if (!rest.includes("`")) fence = marks;
    const prose = decodeEntities(line).trimEnd();
    if (prose === "" ? kept.at(-1) : !isBoilerplate(prose)) kept.push(prose);
  }
  return cut(kept.join("\n").trimEnd(), length);
}

function decodeEntities(line: string): string {
  return line.replace(
    /`[^`]*`|&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]{2,6}));/gi,
    (whole, decimal?: string, hex?: string, name?: string) => {
      if (name !== undefined) return (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || whole;
      const point = hex === undefined ? Number(decimal) : parseInt(hex, 16);
      return point >= 0x20 && point <= LAST_CODE_POINT ? String.fromCodePoint(point) : whole;
    },
  );
}

function isBoilerplate(line: string): boolean {
  if (line.length > LONGEST_BOILERPLATE) return false;
  const words = line.replace(/^[\s#*-]+/, "").replace(/^\[(.*)]\(.*\)$/, "$1");
  return BOILERPLATE.some((pattern) => pattern.test(words));
}

function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const markFor = (missing: number): string => `\n[${count(missing, "more character")} cut]`;
  const room = Math.max(0, length - markFor(text.length).length);
  const lineEnd = text.lastIndexOf("\n", room);
  // A reply may be one long line, of JSON say.
  const start = text.slice(0, lineEnd > room / 2 ? lineEnd : room).replace(/[\ud800-\udbff]$/, "");
  return start + markFor(text.length - start.length);
}
