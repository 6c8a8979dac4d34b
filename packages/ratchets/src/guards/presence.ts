// Whether a piece of text is still in a file's code, however that is laid out.
import { AIKEN, COQ, DAFNY, ISABELLE, LEAN, TLA, lex, type Lexicon } from "../lexer/index.js";
import { parseSource } from "../sources.js";
import { findAll, stringOf, type Span } from "../syntax.js";

/** Best first. */
const PLACES = ["code", "string", "comment"] as const;

export interface Presence {
  place: (typeof PLACES)[number];
  offset: number;
}

const LEXICONS = new Map<string, Lexicon>(
  Object.entries({ ak: AIKEN, dfy: DAFNY, lean: LEAN, v: COQ, thy: ISABELLE, tla: TLA }),
);

/** For the languages that we neither parse nor lex, and for files that do not parse. */
const COMMENTS: [extensions: RegExp, comment: RegExp][] = [
  [/^(py|sh|bash|zsh|bats|rb|pl|r|exs?|ya?ml|toml|tf|nix|vy)$/, /(?<!\S)#.*/],
  [/^(sql|lua|hs|elm|purs)$/, /--.*|\/\*[^]*?\*\/|\{-[^]*?-\}/],
  [
    /^([cm]?[jt]sx?|vue|svelte|go|rs|c|h|[ch]pp|cc|cs|java|kts?|scala|swift|dart|php|sol|zig|move)$/,
    /\/\/.*|\/\*[^]*?\*\//,
  ],
];
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

/** Where `wanted` occurs in the best place. White space, the kind of quotes and trailing commas do not matter. */
export async function presenceOf(wanted: string, path: string, text: string): Promise<Presence | undefined> {
  const { comments, strings } = await spansOf(path, text);
  const needle = squeeze(wanted, []).text;
  const found: Presence[] = [];
  // With the comments too, since the wanted text may hold one.
  for (const haystack of needle === "" ? [] : [squeeze(text, comments), squeeze(text, [])]) {
    for (let at = haystack.text.indexOf(needle); at !== -1; at = haystack.text.indexOf(needle, at + 1)) {
      const [offset = 0, last = 0] = [haystack.offsets[at], haystack.offsets[at + needle.length - 1]];
      const isCommented = comments.some(({ start, end }) => start < offset && offset < end);
      const isQuoted = strings.some(({ start, end }) => start < offset && last < end - 1);
      if (!isCommented && !isQuoted) return { place: "code", offset };
      found.push({ place: isCommented ? "comment" : "string", offset });
    }
  }
  return PLACES.flatMap((place) => found.find((each) => each.place === place) ?? [])[0];
}

/** The text without its layout and the `skipped` spans, and where each character came from. */
function squeeze(text: string, skipped: Span[]): { text: string; offsets: number[] } {
  const ends = new Map(skipped.map(({ start, end }) => [start, end]));
  const [characters, offsets]: [string[], number[]] = [[], []];
  for (let at = 0; at < text.length; at = ends.get(at) ?? at + 1) {
    const character = text.charAt(at);
    if (ends.has(at) || character.trim() === "") continue;
    if (")]}".includes(character) && characters.at(-1) === ",") for (const list of [characters, offsets]) list.pop();
    characters.push(character === "'" ? '"' : character);
    offsets.push(at);
  }
  return { text: characters.join(""), offsets };
}

async function spansOf(path: string, text: string): Promise<{ comments: Span[]; strings: Span[] }> {
  const source = await parseSource({ path, role: "code" }, text);
  if (source)
    return { comments: source.comments, strings: findAll(source.root, (node) => stringOf(node) !== undefined) };

  const extension = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  const lexicon = LEXICONS.get(extension);
  const tokens = lexicon && lex(text, lexicon);
  if (tokens) {
    const gaps = [...tokens, { start: text.length }].map(({ start }, at) => ({
      start: tokens[at - 1]?.end ?? 0,
      end: start,
    }));
    const comments = gaps.flatMap(({ start, end }) => {
      const indent = text.slice(start, end).search(/\S/);
      return indent === -1 ? [] : { start: start + indent, end };
    });
    return { comments, strings: tokens.filter(({ kind }) => kind === "string") };
  }

  const comment = COMMENTS.find(([extensions]) => extensions.test(extension))?.[1];
  const matches = comment ? [...text.matchAll(new RegExp(`(${STRING.source})|${comment.source}`, "g"))] : [];
  const spans = (isString: boolean): Span[] =>
    matches
      .filter((match) => (match[1] !== undefined) === isString)
      .map(({ index, 0: all }) => ({ start: index, end: index + all.length }));
  return { comments: spans(false), strings: spans(true) };
}
