// The failed tests in the output of vitest, jest and node:test.

export interface FailedTest {
  file: string;
  /** The suites' titles, then its own. */
  titles: string[];
  /** What was printed below its name. */
  report: string;
}

type Heading = Omit<FailedTest, "report">;
/** Takes each line in turn. Returns the test that the line names as failed, or `end` for a line that ends a report. */
type HeadingReader = (line: string) => Heading | "end" | undefined;

const SCRIPT = String.raw`\S.*?\.[cm]?[jt]sx?`;

export function failedTestsIn(output: string): FailedTest[] {
  const readers = [vitest(), jest(), tap(), nodeSpec()];
  const groups: { headings: Heading[]; lines: string[] }[] = [];
  let open: (typeof groups)[number] | undefined;
  for (const line of output.split("\n")) {
    const answers = readers.map((reader) => reader(line));
    const heading = answers.find((answer) => typeof answer === "object");
    // vitest names all the tests that have the same error, and then gives it once.
    if (heading && open?.lines.length === 0) open.headings.push(heading);
    else if (heading) groups.push((open = { headings: [heading], lines: [] }));
    else if (answers.includes("end")) open = undefined;
    else open?.lines.push(line);
  }
  return groups.flatMap(({ headings, lines }) => {
    const report = lines.join("\n");
    const located = /^ *location: ['"](.+):\d+:\d+['"]$/m.exec(report)?.[1] ?? "";
    return headings.map(({ file, titles }) => ({ file: (file || located).replace(/\\+/g, "/"), titles, report }));
  });
}

function vitest(): HeadingReader {
  // A project's name comes first: between bars, or in colour and so between spaces.
  const heading = new RegExp(
    String.raw`^ *FAIL +(?:\|[^|]+\| +|[^\s>]+(?: \(\w+\))? {2,})?(${SCRIPT})(?::\d+)* > (.+)`,
  );
  return (line) => {
    const [, file, titles] = heading.exec(line) ?? [];
    if (file && titles) return { file, titles: titles.trimEnd().split(" > ") };
    return /^⎯+\[\d+\/\d+\]⎯|^ *Test Files /.test(line) ? "end" : undefined;
  };
}

function jest(): HeadingReader {
  const suite = new RegExp(String.raw`^ ?(?:FAIL|PASS) +(?:[^\s/.]+ +)?(${SCRIPT})(?: \(.*\))? *$`);
  let file: string | undefined;
  return (line) => {
    const started = suite.exec(line)?.[1];
    file = started ?? file;
    const titles = /^ {0,2}● (.*\S)/.exec(line)?.[1];
    if (titles === "Console" || started !== undefined) return "end";
    return file && titles ? { file, titles: titles.split(" › ") } : undefined;
  };
}

/** node:test's default when its output is not a terminal, up to Node 22. The file is in the report. */
function tap(): HeadingReader {
  const titles: string[] = [];
  return (line) => {
    const [, indent = "", word, escaped = ""] = /^( *)(# Subtest:|not ok \d+ -|ok \d+ -) (.*)/.exec(line) ?? [];
    if (word === undefined) return undefined;
    titles.splice(indent.length / 4, Infinity, escaped.replace(/\\([#\\])/g, "$1"));
    return word.startsWith("not") && !/ # (TODO|SKIP)\b/.test(line) ? { file: "", titles: [...titles] } : "end";
  };
}

/** node:test's `spec` reporter gives suites in its tree of tests, and files in the list of failures below that. */
function nodeSpec(): HeadingReader {
  const suites: string[] = [];
  const failed: string[][] = [];
  let file: string | undefined;
  return (line) => {
    const located = /^test at (.+):\d+:\d+$/.exec(line)?.[1];
    if (located !== undefined) file = located;
    const [, indent = "", mark, title = "", time] = /^( *)([▶✖✔]) (.*?)( \([\d.]+ms\))?$/.exec(line) ?? [];
    if (mark === undefined) return located === undefined ? undefined : "end";
    if (file !== undefined) {
      const known = failed.findIndex((titles) => titles.at(-1) === title);
      const heading = { file, titles: (known < 0 ? undefined : failed.splice(known, 1)[0]) ?? [title] };
      file = undefined;
      return heading;
    }
    const [closed] = suites.splice(indent.length / 2);
    if (mark === "▶" && time === undefined) suites.push(title);
    else if (mark === "✖" && closed !== title) failed.push([...suites, title]);
    return "end";
  };
}
