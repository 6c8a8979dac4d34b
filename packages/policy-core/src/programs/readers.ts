// Programs that print, filter, encode or compare the files that they are given, or else their input.
import { ANY_DEPTH, display, GLOB, markWildcards, scrambled, UNKNOWN } from "../marks.js";
import { isAmong, lookUp } from "../words.js";
import { parseArguments, type Grammar } from "./arguments.js";
import type { Call } from "./call.js";
import { withoutHiddenValues } from "./redaction.js";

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
  /** With one of these it prints the names of files instead. */
  lists?: string;
}

const PLAIN =
  "cat tac bat batcat less more most type nl pr rev fold fmt expand unexpand paste join comm column uniq shuf look " +
  "strings xxd od hexdump hd base32 base64 basenc uuencode iconv sdiff diff3 colordiff delta view zcat gzcat bzcat " +
  "xzcat zstdcat zless zmore get-content gc format-hex fhx vi vim nvim nano json.tool";
/** These read their input only, and pass it on. */
const FILTERS = "tr envsubst";
const GREP_VALUED = "-e --regexp -f --file -m --max-count -A -B -C --context --after-context --before-context";
const GREP: Reader = {
  valued: `${GREP_VALUED} -d --include --exclude --exclude-dir`,
  script: "-e --regexp -f --file",
  recursive: "-r -R --recursive",
  include: "--include",
  quiet: "-q --quiet --silent -c --count",
  lists: "-l -L --files-with-matches --files-without-match",
};
const RG: Reader = {
  ...GREP,
  valued: `${GREP_VALUED} -g --glob --iglob -t --type -T --type-not -r --replace -j -M`,
  recursive: true,
  include: "-g --glob --iglob",
  quiet: "-q --quiet -c --count",
  lists: "-l --files-with-matches --files-without-match",
};
const LINES: Reader = { valued: "-n --lines -c --bytes" };
const AWK: Reader = {
  valued: "-i -f -v -F",
  script: "-f",
  inPlace: "-i",
};
const JQ: Reader = { valued: "-f --from-file --indent", script: "-f --from-file" };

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
  },
  cut: { valued: "-d --delimiter -f --fields -c -b" },
  sort: { valued: "-o --output -k -t -S -T" },
  diff: { valued: "-U -x --exclude -I", recursive: true, quiet: "-q --brief" },
  cmp: { quiet: "-s --silent --quiet" },
  "select-string": {},
  sls: {},
};

/** What a reader takes in and may show, or the files that it lists. Undefined for any other program. */
export function outputOf({ program, args, stdin, files }: Call): { content: string } | { list: string } | undefined {
  if (isAmong(program, FILTERS)) return { content: files.exposeInput(stdin) };
  const reader = lookUp(READERS, program) ?? (isAmong(program, PLAIN) ? {} : undefined);
  if (!reader) return undefined;
  const parsed = parseArguments(args, reader);
  const { operands, has, values } = parsed;
  if (has(reader.inPlace)) return { content: UNKNOWN };
  const isRecursive = reader.recursive === true || has(reader.recursive);
  const isListing = program === "rg" && args.includes("--files");
  const hasScript = reader.script !== undefined && !has(reader.script) && !isListing;
  const names = operands.slice(hasScript ? 1 : 0);
  const isPiped = stdin !== UNKNOWN && stdin !== "";
  if (names.length === 0) names.push(isRecursive && !isPiped ? "." : "-");
  const globs = values(reader.include).filter((glob) => !glob.startsWith("!"));

  const narrow = (name: string): string[] | undefined =>
    isRecursive && globs.length > 0 && files.isFolder(name)
      ? globs.map((glob) => `${name}/${ANY_DEPTH}/${filePattern(glob)}`)
      : undefined;
  const read = (name: string): string =>
    name === "-"
      ? files.exposeInput(stdin)
      : (narrow(name)
          ?.map((pattern) => files.expose(pattern))
          .join("") ?? files.expose(name, { isRecursive }));
  const candidatesIn = (name: string): string[] => {
    if (name === "-") return [UNKNOWN];
    return narrow(name) ?? [files.isFolder(name) ? `${name}/${ANY_DEPTH}/${UNKNOWN}` : name];
  };

  const content = isListing ? "" : names.map(read).join("");
  if (isListing || has(reader.lists)) {
    const candidates = `${names.flatMap(candidatesIn).join("\n")}\n`;
    // A search lists only some of the files that a wildcard allows.
    return { list: isListing ? candidates : candidates.replaceAll(`${GLOB}*`, UNKNOWN) };
  }
  if (has(reader.quiet)) return { content: UNKNOWN };
  const script = hasScript ? operands.slice(0, 1) : values(reader.script);
  return { content: withoutHiddenValues(content, { ...parsed, program, script: display(script.join(";")) }, files) };
}

export function runReader(call: Call): string | undefined {
  const output = outputOf(call);
  return output && ("list" in output ? output.list : `${scrambled(output.content)}\n`);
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
