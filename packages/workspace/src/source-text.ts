// Just enough of each language's syntax to tell code from comments and strings.

interface Syntax {
  comments: RegExp[];
  strings: RegExp[];
}

const SLASHES = [/\/\/.*/, /\/\*[^]*?(?:\*\/|$(?![^]))/];
const HASH = /(?<=^|\s)#.*/;
const DOUBLE = /"(?:\\[^]|[^"\\\n])*"/;
const DOUBLE_MULTILINE = /"(?:\\[^]|[^"\\])*"/;
const SINGLE = /'(?:\\[^]|[^'\\\n])*'/;
const CHARACTER = /'(?:\\.[^'\n]{0,8}|[^'\\\n])'/;
const TRIPLE = /"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''/;
const TEMPLATE = /`(?:\\[^]|[^`\\])*`/;
const REGEX_LITERAL = /(?<=(?:[(,=:[!&|?;]|=>|\breturn) ?)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//;
const HEREDOC = /<<[-~<]? ?['"]?(?<end>[A-Z_]+)['"]?.*\n[^]*?^\s*\k<end>\b/;
const RUST_RAW = /\bb?r(?<hashes>#*)"[^]*?"\k<hashes>/;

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
  lean: { comments: [/--.*/, /\/-[^]*?-\//], strings: [DOUBLE] },
  prover: { comments: [/\(\*[^]*?\*\)/], strings: [DOUBLE_MULTILINE] },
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
  for (const { 0: token, index, groups } of text.matchAll(tokens)) {
    const between = text.slice(end, index);
    source.code += between + blank(token);
    source.comments += blank(between) + (groups?.comment === undefined ? blank(token) : token);
    end = index + token.length;
  }
  source.code += text.slice(end);
  return source;
}
