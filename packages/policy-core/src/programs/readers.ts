// Programs that print, filter, encode or compare the files that they are given, or else their input.
import { ANY_DEPTH, display, markWildcards, scrambled, UNKNOWN } from "../marks.js";
import { isAmong, lookUp } from "../words.js";
import { parseArguments, type Grammar } from "./arguments.js";
import type { Call } from "./call.js";

interface Reader extends Grammar {
  /** The first operand is a script or a pattern, unless one of these options gives that. */
  script?: string;
  /** It goes through folders: always, or with one of these options. */
  recursive?: true | string;
  /** Options whose value is a glob for the files to read. */
  include?: string;
  /** With one of these options it prints none of the content. */
  quiet?: string;
  /** With one of these it edits the files instead. */
  inPlace?: string;
  /** Arguments that keep the names in a file of settings, and drop the values. */
  namesOnly?: RegExp;
}

const PLAIN =
  "cat tac bat batcat less more most type nl pr rev fold fmt expand unexpand paste join comm column uniq shuf look " +
  "strings xxd od hexdump hd base32 base64 basenc uuencode iconv cmp sdiff diff3 colordiff delta view zcat gzcat bzcat " +
  "xzcat zstdcat zless zmore get-content gc format-hex fhx vi vim nvim nano json.tool";
/** These read their input only, and pass it on. */
const FILTERS = "tr envsubst";
const GREP_VALUED = "-e --regexp -f --file -m --max-count -A -B -C --context --after-context --before-context";
const GREP: Reader = {
  valued: `${GREP_VALUED} -d --include --exclude --exclude-dir`,
  script: "-e --regexp -f --file",
  recursive: "-r -R --recursive",
  include: "--include",
  quiet: "-q --quiet --silent -c --count -l -L --files-with-matches --files-without-match",
  namesOnly: /(^| )-\w*o\w* (-\w+ )*\^?(\[\^=\]|\[[\w-]+\]|\\w)(\*|\\?\+)=?( |$)/,
};
const RG: Reader = {
  ...GREP,
  valued: `${GREP_VALUED} -g --glob --iglob -t --type -T --type-not -r --replace -j -M`,
  script: "-e --regexp -f --file --files",
  recursive: true,
  include: "-g --glob --iglob",
  quiet: "-q --quiet -c --count -l --files-with-matches --files-without-match",
};
const LINES: Reader = { valued: "-n --lines -c --bytes" };
const AWK: Reader = {
  valued: "-i -f -v -F",
  script: "-f",
  inPlace: "-i",
  namesOnly: /^-F ?= (\S+ )?\{ ?print \$1 ?\}/,
};
const JQ: Reader = { valued: "-f --from-file --indent", script: "-f --from-file", namesOnly: /\b(keys|length)( |$)/ };

const READERS: Record<string, Reader> = {
  head: LINES,
  tail: LINES,
  grep: GREP,
  egrep: GREP,
  fgrep: GREP,
  zgrep: GREP,
  rg: RG,
  ag: RG,
  ack: RG,
  awk: AWK,
  mawk: AWK,
  nawk: AWK,
  jq: JQ,
  yq: { ...JQ, script: undefined, inPlace: "-i --inplace" },
  sed: {
    valued: "-e --expression -f --file -l",
    attached: "-i -I",
    script: "-e --expression -f --file",
    inPlace: "-i -I --in-place",
    namesOnly: /(^| )s(.)=\.[*+]\$?\2[^&\\]*\2/,
  },
  cut: { valued: "-d --delimiter -f --fields -c -b", namesOnly: /-d ?= -f ?1( |$)|-f ?1 -d ?=/ },
  sort: { valued: "-o --output -k -t -S -T" },
  diff: { valued: "-U -x --exclude -I", recursive: true, quiet: "-q --brief" },
  "select-string": {},
  sls: {},
};

/** What a reader takes in and may show. Undefined for any other program. */
export function contentRead({ program, args, stdin, files }: Call): string | undefined {
  if (isAmong(program, FILTERS)) return files.exposeInput(stdin);
  const reader = lookUp(READERS, program) ?? (isAmong(program, PLAIN) ? {} : undefined);
  if (!reader) return undefined;
  const { operands, has, values } = parseArguments(args, reader);
  if (has(reader.inPlace) || (program === "rg" && args.includes("--files"))) return UNKNOWN;
  const isRecursive = reader.recursive === true || has(reader.recursive);
  const names = operands.slice(reader.script !== undefined && !has(reader.script) ? 1 : 0);
  const globs = values(reader.include).filter((glob) => !glob.startsWith("!"));

  const read = (name: string): string => {
    if (name === "-") return files.exposeInput(stdin);
    if (!isRecursive || globs.length === 0 || !files.isFolder(name)) return files.expose(name, { isRecursive });
    return globs.map((glob) => files.expose(`${name}/${ANY_DEPTH}/${filePattern(glob)}`)).join("");
  };
  const searchesHere = isRecursive && stdin === UNKNOWN;
  const content = (names.length > 0 ? names : [searchesHere ? "." : "-"]).map(read).join("");
  return has(reader.quiet) || reader.namesOnly?.test(display(args.join(" "))) ? UNKNOWN : content;
}

export function runReader(call: Call): string | undefined {
  const content = contentRead(call);
  return content === undefined ? undefined : `${scrambled(content)}\n`;
}

/** The part of a search tool's glob that names the file. */
export function filePattern(glob: string): string {
  return markWildcards(
    display(glob)
      .replace(/.*\//, "")
      .replace(/\{.*\}/, "*")
      .replace("**", "*"),
  );
}
