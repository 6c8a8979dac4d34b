// The `[TRIGGERS …]` tag of a written lesson.
import { nearest } from "@checkrein/contracts";

export interface Triggers {
  tool?: string[];
  path?: string[];
  keyword?: string[];
  /** A regular expression for a failure's message. */
  error?: string;
  /** Whether each of `tool`, `path` and `keyword` must match, which is the default, or just one. */
  match?: "all" | "any";
  /** The kind of mistake. Two lessons of one class need a check. */
  class?: string;
}

interface Tagged {
  /** The text without its tags. */
  rest: string;
  triggers: Triggers;
  hasTag: boolean;
  problems: string[];
}

const KEYS = ["tool", "path", "keyword", "error", "match", "class"] as const;
type Key = (typeof KEYS)[number];

/** In any spelling but `TRIGGERS` it needs a key, since "[Triggers in SQL](…)" and "[trigger]" are prose. */
export const TAG_OPENING = /\\?\[ ?(?:TRIGGERS\b|(?:[Tt]riggers?|TRIGGER)\b(?=:?\s*\w+ ?[:=：](?!\/\/))):?/;
const OPENING = new RegExp(TAG_OPENING, "g");
/** Each quote that is left open is looked for up to here, which a longer tag would make slow. */
const LONGEST_TAG = 4000;
const QUOTES: Readonly<Record<string, string>> = { '"': '"', "“": "”", "„": "“", "'": "'", "‘": "’", "`": "`" };
/** A key that is known is one even with space before its colon, or `=` in place of it. */
const KEY = /(?:(tool|path|keyword|error|match|class)(?:e?s)? ?[:=：]|([a-z][\w-]*)[:：]) ?/iy;
const KNOWN_KEY = / ?(?:tool|path|keyword|error|match|class)(?:e?s)?[:=：]/iy;

/** Takes the tags out of a lesson's text. One counts where it ends a line. */
export function readTags(text: string): Tagged {
  const tagged: Tagged = { rest: "", triggers: {}, hasTag: false, problems: [] };
  if (!/trigger/i.test(text)) return { ...tagged, rest: text };
  let [done, scanned] = [0, 0];
  for (const { index, 0: opening } of text.matchAll(OPENING)) {
    if (index < scanned || text[index - 1] === "`") continue;
    const start = index + opening.length;
    const tag = scanTag(text.slice(start, start + LONGEST_TAG));
    if (!tag) {
      tagged.problems.push(
        text.includes("]", start + LONGEST_TAG)
          ? `This tag has no closing "]" in ${LONGEST_TAG} characters. Add it, or split the tag in two.`
          : 'This tag has no closing "]". Add it, and put double quotes round a value that holds "[".',
      );
      break;
    }
    scanned = start + tag.length;
    const tail = matchAt(/[. \t]*(?=\n|$|\[ ?triggers?\b)/iy, text, scanned);
    if (tail) {
      tagged.rest += text.slice(done, index);
      done = scanned + tail[0].length;
      tagged.hasTag = true;
      if (tag.parts.length === 0)
        tagged.problems.push("This tag has no keys. Give it one, as in [TRIGGERS tool:Edit].");
      for (const part of tag.parts) addPart(part, tagged);
    } else if (tag.parts.some(({ key }) => key !== undefined)) {
      tagged.problems.push("Text follows this tag, so it does not count. Move the tag to a line of its own.");
    }
  }
  tagged.rest += text.slice(done);
  if (/\n[ \t]*`\[triggers [^`\n]*`[ \t]*$/i.test(text))
    tagged.problems.push("This tag is written as code, so it does not count. Take the backticks out.");
  return tagged;
}

interface Part {
  /** Undefined for a word that stands alone. */
  key?: string;
  values: string[];
}

/** Reads from just after the word TRIGGERS. Undefined if the tag never closes. */
function scanTag(text: string): { parts: Part[]; length: number } | undefined {
  const parts: Part[] = [];
  for (let at = 0; at < text.length;) {
    if (/[\s,;]/.test(text.charAt(at))) {
      at++;
    } else if (text[at] === "]") {
      return { parts, length: at + 1 };
    } else {
      const [written = "", known, unknown] = matchAt(KEY, text, at) ?? [];
      const key = known?.toLowerCase() ?? unknown;
      const isEmpty = written.endsWith(" ") && matchAt(KNOWN_KEY, text, at + written.length);
      const list = isEmpty ? { values: [], end: at + written.length } : scanList(text, at + written.length, key);
      parts.push({ key, values: list.values });
      at = list.end;
    }
  }
  return undefined;
}

function scanList(text: string, start: number, key: string | undefined): { values: string[]; end: number } {
  const values: string[] = [];
  for (let at = start; ;) {
    const { value, end } = scanQuoted(text, at) ?? scanBare(text, at, key === "error");
    values.push(...(key === "error" || key === "class" ? [value.replaceAll('\\"', '"')] : splitList(value, key)));
    const comma = matchAt(/[,，、] ?/y, text, end)?.[0];
    if (!comma || matchAt(KNOWN_KEY, text, end + 1)) return { values: values.filter(Boolean), end };
    at = end + comma.length;
  }
}

function scanQuoted(text: string, start: number): { value: string; end: number } | undefined {
  const closing = QUOTES[text.charAt(start)];
  for (let at = start + 1; closing && at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === closing && /[\s,;\]，、]/.test(text.charAt(at + 1)))
      return { value: text.slice(start + 1, at).replaceAll("\n", " "), end: at + 1 };
  }
  return undefined;
}

/** Brackets that pair up are a part of the value, as in `app/[id]/*.{ts,tsx}`. */
function scanBare(text: string, start: number, isExpression: boolean): { value: string; end: number } {
  let [at, brackets, braces] = [start, 0, 0];
  for (; at < text.length; at++) {
    const character = text.charAt(at);
    // Formatters write a tag's end as `\]`.
    if (character === "\\" && !matchAt(/\][ \t]*(?:\n|$)/y, text, at + 1) && /\S/.test(text.charAt(at + 1))) at++;
    else if (/\s/.test(character) || (character === "]" && brackets === 0)) break;
    else if (",，、".includes(character) && !isExpression && brackets + braces === 0) break;
    else if ("[]".includes(character)) brackets += character === "[" ? 1 : -1;
    else if ("{}".includes(character)) braces += character === "{" ? 1 : -1;
  }
  const value = text.slice(start, at);
  return { value: text[at] === "]" ? value.replace(/(?<!\\)\\$/, "") : value, end: at };
}

/** The items of a comma list. In a keyword, a comma that a space follows is prose. `\,` is always a comma. */
function splitList(value: string, key: string | undefined): string[] {
  const separator = key === "keyword" ? /(?<=(?<!\\)(?:\\\\)*),(?! )/ : /(?<=(?<!\\)(?:\\\\)*), *(?![^{]*\})/;
  const items = value.includes(",") ? value.split(separator) : [value];
  // Formatters escape `*` and `_`.
  return items.map((item) => (item.includes("\\") ? item.replace(/\\([\\",*_])/g, "$1") : item)).filter(Boolean);
}

function addPart({ key, values }: Part, { triggers, problems }: Tagged): void {
  const [value] = values;
  if (key === undefined) {
    if (value) problems.push(`"${value}" has no key, so it is ignored. Put double quotes round a value with a space.`);
  } else if (!isKey(key)) {
    problems.push(`"${key}" is not a trigger key, so it is ignored. Did you mean "${nearest(key, KEYS) ?? ""}"?`);
  } else if (value === undefined) {
    problems.push(`"${key}" has no value, so it is ignored. Give it one, or take it out.`);
  } else if (key === "match") {
    const mode = value.toLowerCase();
    if (mode === "all" || mode === "any") triggers.match = mode;
    else problems.push(`"match" must be "all" or "any", but is "${value}". It counts as "all".`);
  } else if (key === "class") {
    if (triggers.class ?? values[1])
      problems.push("A lesson has one class, and the first counts. Take the others out.");
    triggers.class ??= value;
  } else if (key === "error") {
    triggers.error = triggers.error === undefined ? value : `${triggers.error}|${value}`;
  } else {
    triggers[key] = [...(triggers[key] ?? []), ...values];
  }
}

function isKey(key: string): key is Key {
  return KEYS.some((known) => known === key);
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/** The tag that reads back as these triggers. Undefined if there are none. */
export function formatTag(triggers: Triggers): string | undefined {
  const parts = KEYS.flatMap((key) => {
    const value = triggers[key];
    if (value === undefined || value.length === 0) return [];
    if (typeof value === "string")
      return `${key}:${quoted(value.replace(/\\.|"/g, (one) => (one === '"' ? '\\"' : one)))}`;
    const commas = key === "keyword" ? /[\\"]|,(?! )/g : /[\\"]|,(?![^{]*\})/g;
    return `${key}:${value.map((item) => quoted(item.replace(commas, "\\$&"))).join(",")}`;
  });
  return parts.length > 0 ? `[TRIGGERS ${parts.join(" ")}]` : undefined;
}

function quoted(value: string): string {
  return /[\s[\]{}"\\,;，、]|^['“„‘`]|^\w+[:=：]/.test(value) ? `"${value}"` : value;
}

/** Whether a call or a failure can bring the lesson up. */
export function canFire({ tool, path, keyword, error }: Triggers): boolean {
  return (tool ?? path ?? keyword ?? error) !== undefined;
}
