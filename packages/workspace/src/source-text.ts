// Just enough of each language's syntax to tell code from comments and strings.

interface Syntax {
  comments: RegExp[];
  strings: RegExp[];
}

// No pattern may search far and then fail from many starts, which takes minutes on a large file. So an escaped quote opens
// nothing, and what is never closed runs to the end.
const SLASHES = [/\/\/.*/, /\/\*[^]*?(?:\*\/|$(?![^]))/];
const HASH = /(?<=^|\s)#.*/;
const DOUBLE = /"(?<!\\")(?:\\[^]|[^"\\\n])*"/;
const DOUBLE_MULTILINE = /"(?<!\\")(?:\\[^]|[^"\\])*"/;
const SINGLE = /'(?<!\\')(?:\\[^]|[^'\\\n])*'/;
const CHARACTER = /'(?:\\.[^'\n]{0,8}|[^'\\\n])'/;
const TRIPLE = /"""(?<!\\""")(?:\\[^]|[^\\])*?"""|'{3}(?<!\\'{3})(?:\\[^]|[^\\])*?'{3}/;
const TEMPLATE = /`(?<!\\`)(?:\\[^]|[^`\\])*`/;
const REGEX_LITERAL = /(?<=(?:[(,=:[!&|?;]|=>|\breturn) ?)\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,300}\]|[^/\\\n[]){1,500}\//;
/** Only its start. `heredocEnds` finds the rest. */
const HEREDOC = /<<[-~<]? ?['"]?(?<end>[A-Z_]+)/;
const RUST_RAW = /\bb?r(?<hashes>#*)"[^]*?(?:"\k<hashes>|$(?![^]))/;

const SYNTAXES = {
  javascript: { comments: SLASHES, strings: [DOUBLE, SINGLE, TEMPLATE, REGEX_LITERAL] },
  python: { comments: [/#.*/], strings: [TRIPLE, DOUBLE, SINGLE] },
  rust: { comments: SLASHES, strings: [RUST_RAW, DOUBLE_MULTILINE, CHARACTER] },
  go: { comments: SLASHES, strings: [DOUBLE, /`[^`]*`/, CHARACTER] },
  jvm: { comments: SLASHES, strings: [TRIPLE, DOUBLE, CHARACTER] },
  c: { comments: SLASHES, strings: [TRIPLE, DOUBLE, SINGLE] },
  php: { comments: SLASHES, strings: [HEREDOC, DOUBLE, SINGLE] },
  ruby: { comments: [HASH], strings: [HEREDOC, DOUBLE, SINGLE] },
  shell: { comments: [HASH], strings: [HEREDOC, DOUBLE_MULTILINE, /'[^']*'/] },
  // Here a string is often the command itself, so only what `echo` prints is text.
  settings: { comments: [HASH], strings: [/\b(?:echo|printf) [^\n;&|]*/, /(?<=\b(?:name|description)"?:).*/] },
  lean: { comments: [/--.*/, /\/-[^]*?(?:-\/|$(?![^]))/], strings: [DOUBLE] },
  // In Isabelle, `(*)` is multiplication.
  prover: { comments: [/\(\*(?!\))[^]*?(?:\*\)|$(?![^]))/], strings: [DOUBLE_MULTILINE] },
  dafny: { comments: SLASHES, strings: [DOUBLE] },
  other: { comments: [], strings: [] },
} satisfies Record<string, Syntax>;

export type Language = keyof typeof SYNTAXES;

const FILE_NAMES: [Language, RegExp][] = [
  ["javascript", /\.([cm]?[jt]sx?|vue|svelte|astro)$/],
  ["python", /\.pyi?$/],
  ["rust", /\.rs$/],
  ["go", /\.go$/],
  ["jvm", /\.(java|kts?|scala|groovy|cs|swift)$/],
  ["c", /\.(c|h|cc|cpp|hpp|dart)$/],
  ["php", /\.php$/],
  ["ruby", /\.rb$/],
  ["shell", /\.(sh|bash|zsh|mk|just)$|(^|\/)((GNU)?[Mm]akefile|[Jj]ustfile|Dockerfile|\.husky\/[\w-]+)$/],
  ["settings", /\.(ya?ml|toml)$|(^|\/)package\.json$/],
  ["lean", /\.lean$/],
  ["prover", /\.(v|thy)$/],
  ["dafny", /\.dfy$/],
];

export function languageOf(file: string): Language {
  return FILE_NAMES.find(([, pattern]) => pattern.test(file))?.[0] ?? "other";
}

/** One text three ways, all of the same length, so that an offset in one holds in the others. */
export interface Source {
  text: string;
  /** With comments and strings blanked. */
  code: string;
  /** With everything but comments blanked. */
  comments: string;
}

export function readSource(text: string, language: Language): Source {
  const { comments, strings }: Syntax = SYNTAXES[language];
  const either = (patterns: RegExp[]): string => patterns.map(({ source }) => source).join("|") || "(?!)";
  const tokens = new RegExp(`(?<comment>${either(comments)})|${either(strings)}`, "gm");
  const blank = (part: string): string => part.replace(/[^\n]/g, " ");

  const source = { text, code: "", comments: "" };
  let end = 0;
  let endOfHeredoc: ReturnType<typeof heredocEnds> | undefined;
  for (let match; (match = tokens.exec(text));) {
    const { index, groups } = match;
    if (groups?.end !== undefined) {
      const close = (endOfHeredoc ??= heredocEnds(text))(groups.end, tokens.lastIndex);
      tokens.lastIndex = close ?? index + 1;
      if (close === undefined) continue;
    }
    const [between, token] = [text.slice(end, index), text.slice(index, tokens.lastIndex)];
    source.code += between + blank(token);
    source.comments += blank(between) + (groups?.comment === undefined ? blank(token) : token);
    end = tokens.lastIndex;
  }
  source.code += text.slice(end);
  return source;
}

/** Gives the end of the first word of that name that starts a line after `from`, which must never go back. */
function heredocEnds(text: string): (name: string, from: number) => number | undefined {
  const ends = new Map<string, number[]>();
  for (const { 0: line, 1: name = "", index } of [...text.matchAll(/^[ \t]*([A-Z_]+)\b/gm)].reverse()) {
    const places = ends.get(name) ?? [];
    places.push(index + line.length);
    ends.set(name, places);
  }
  return (name, from) => {
    const places = ends.get(name) ?? [];
    while ((places.at(-1) ?? Infinity) <= from) places.pop();
    return places.at(-1);
  };
}
