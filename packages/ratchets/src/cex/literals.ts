// Values as tools print them: on one line, and as the literals that a test of them must hold.

/** Two literals with one `key` are the same value, however each is spelled. */
export interface Literal {
  key: string;
  text: string;
}

const STRING = String.raw`"(?:[^"\\]|\\[^])*"|(?<![\w'])'(?:[^'\\\n]|\\[^\n][\da-fA-F{}]{0,8})'`;
const LAYOUT = new RegExp(String.raw`${STRING}|[\s,]+`, "gu");
const TOKEN = new RegExp(
  [
    String.raw`(?<prefix>[#b]?)(?<string>${STRING})`,
    // After a value, a minus sign subtracts.
    String.raw`(?<number>(?:(?<![\w)\]])-)?(?:0x[\da-fA-F_]+|0[bo][\d_]+|\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][-+]?\d+)?))\w*`,
    String.raw`(?<word>[\p{L}_][\p{L}\p{N}_]*)'*`,
  ].join("|"),
  "gu",
);
/** A test may name a field without quotes, or pass it by position. The group is any other string. */
const LABEL = new RegExp(
  String.raw`__proto__:null|"[\w$]+":(?!>)|\b[A-Za-z_]\w* ?(?::(?![:>])|==?|\|->)|(${STRING})`,
  "gu",
);
const WORD_LITERAL = /^(true|false|True|False|TRUE|FALSE|null|undefined)$/;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", v: "\v", 0: "\0", "\n": "" };

/** On one line, without trailing commas. What is inside a string stays as it is. */
export function fold(value: string): string {
  const text = value.trim();
  return text.replace(LAYOUT, (gap: string, at: number) => {
    if (/^["']/.test(gap)) return gap;
    const [before, after] = [text.charAt(at - 1), text.charAt(at + gap.length)];
    const isClosing = /^[)\]}]$/.test(after);
    const spaced = gap.replace(/\s+/g, " ").replaceAll(" ,", ",");
    const kept = isClosing ? spaced.replace(/,(?= ?$)/, "") : spaced;
    const inner = /^[([]$/.test(before) ? kept.trimStart() : kept;
    return /^[)\]]$/.test(after) ? inner.trimEnd() : inner;
  });
}

export const stringLiteral = (value: string): Literal => ({ key: `"${value}`, text: JSON.stringify(value) });

/** The numbers, strings and words of code that has no comments, in order. */
export function tokensIn(code: string): Literal[] {
  return Array.from(code.matchAll(TOKEN), ({ 0: text, groups: { prefix, string, number, word = "" } = {} }) => {
    if (number !== undefined) return { key: valueOf(number), text };
    if (string === undefined) return { key: word, text };
    const content = string.slice(1, -1);
    return { key: prefix === "#" ? `#${content.toLowerCase()}` : stringLiteral(unescaped(content)).key, text };
  });
}

/** What a test must hold of a printed value: its literals, or failing those, its constructors' names. */
export function literalsOf(value: string): Literal[] {
  const tokens = tokensIn(value.replace(LABEL, (_, string?: string) => string ?? " "));
  const literals = tokens.filter(({ key }) => /^[-\d"#]/.test(key) || WORD_LITERAL.test(key));
  return literals.length > 0 ? literals : tokens.filter(({ key }) => /^\p{Lu}/u.test(key));
}

/** The first of `wanted` that `found` lacks, taking both in order. */
export function firstMissing(wanted: readonly Literal[], found: readonly Literal[]): Literal | undefined {
  let matched = 0;
  for (const { key } of found) if (key === wanted[matched]?.key) matched++;
  return wanted[matched];
}

function valueOf(number: string): string {
  const [sign, digits] = [number.startsWith("-") ? "-" : "", number.replace(/^-|_/g, "")];
  const isWhole = /^(\d+|0x[\da-f]+|0b[01]+|0o[0-7]+)$/i.test(digits);
  const value = isWhole ? BigInt(digits) : Number(digits);
  return sign + String(Number.isInteger(value) ? BigInt(value) : value);
}

function unescaped(content: string): string {
  return content.replace(/\\(?:[uU]\{(\w+)\}|u(\w{4})|x(\w\w)|([^]))/g, (whole, ...parts: (string | undefined)[]) => {
    const [braced, four, two, plain] = parts;
    if (plain !== undefined) return ESCAPES[plain] ?? plain;
    const code = Number(`0x${braced ?? four ?? two ?? ""}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}
