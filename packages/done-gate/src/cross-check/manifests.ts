// Files that hold test settings among other things. Only the test settings may cross over, or a new dependency would
// look like an edited test.
import { isRecord, tryParseJson, type ChangedFile, type TestSplit } from "@checkrein/contracts";
import { readSource } from "@checkrein/workspace";

/** `code`, with its test settings replaced by those of `tests`. Undefined if either cannot be read. */
type Mixer = (code: string, tests: string) => string | undefined;

const MIXERS: [RegExp, Mixer][] = [
  [/^package\.json$/, mixPackageJson],
  [/^Cargo\.toml$/, sectionMixer(/^(test|profile\.test)$/, /^(autotests|test|doctest|harness|default-members)\s*=/)],
  [/^(pyproject\.toml|setup\.cfg|tox\.ini)$/, sectionMixer(/pytest|coverage|^testenv/, /^$/)],
  [/^\.npmrc$/, sectionMixer(/(?!)/, /^(script-shell|node-options)\s*=/)],
  [/^config(\.toml)?$/, sectionMixer(/^alias$/, /^runner\s*=/)],
  [/^((GNU)?[Mm]akefile|[Jj]ustfile)$/, mixMakefile],
  [/^vite\.config\.\w+$/, mixViteConfig],
];

/** Undefined for a file that is no such manifest, or whose test settings did not change. */
export function splitManifest({ path, kind, before = "", after = "", unread }: ChangedFile): TestSplit | undefined {
  const mix = MIXERS.find(([name]) => name.test(path.slice(path.lastIndexOf("/") + 1)))?.[1];
  if (!mix || unread) return undefined;
  const [oldTestsOnNewCode, editedTestsOnOldCode] = [mix(after, before), mix(before, after)];
  const isSame = oldTestsOnNewCode === mix(after, after);
  // A new package has no earlier tests, but a new settings file can act on those around it.
  const isNewPackage = kind === "added" && /(package\.json|Cargo\.toml)$/.test(path);
  if (
    isSame ||
    isNewPackage ||
    kind === "deleted" ||
    oldTestsOnNewCode === undefined ||
    editedTestsOnOldCode === undefined
  )
    return undefined;
  // Mixing reorders a file, which must not pass for a change to the rest of it.
  return oldTestsOnNewCode === mix(before, before)
    ? {
        path,
        onlyAddsTests: false,
        oldTestsOnNewCode: kind === "added" ? undefined : before,
        editedTestsOnOldCode: after,
      }
    : { path, onlyAddsTests: false, oldTestsOnNewCode, editedTestsOnOldCode };
}

const RUNNER_KEYS = ["jest", "mocha", "ava", "tap", "vitest", "c8", "nyc"];

function mixPackageJson(codeText: string, testsText: string): string | undefined {
  const [code, tests] = [codeText, testsText].map(parseObject);
  if (!code || !tests) return undefined;
  const merge = (rest: object, settings: object, isSetting: (key: string) => boolean): object =>
    Object.fromEntries([
      ...Object.entries(rest).filter(([key]) => !isSetting(key)),
      ...Object.entries(settings).filter(([key]) => isSetting(key)),
    ]);
  const scripts = merge(code.scripts ?? {}, tests.scripts ?? {}, (name) =>
    /test|spec|unit|e2e|cover|^(check|verify|ci)$/.test(name),
  );
  return JSON.stringify({ ...merge(code, tests, (key) => RUNNER_KEYS.includes(key)), scripts }, null, 2);
}

function parseObject(text: string): { scripts?: object } | undefined {
  const value = tryParseJson(text);
  return isRecord(value) ? value : undefined;
}

/** For TOML and INI, where whole sections, and some keys in the other sections, are about tests. */
function sectionMixer(testSection: RegExp, testKey: RegExp): Mixer {
  const sectionsOf = (text: string): { name: string; lines: string[] }[] =>
    text.split(/^(?=\[+[\w.:"'() =-]+\]+\s*(?:#.*)?$)/m).map((section) => ({
      name: /^\[+([^\]]*)/.exec(section)?.[1] ?? "",
      lines: section.split("\n").filter((line) => line.trim() !== ""),
    }));
  return (codeText, testsText) => {
    const [code, tests] = [sectionsOf(codeText), sectionsOf(testsText)];
    const isTestKey = (line: string): boolean => testKey.test(line.trim());
    const kept = code.filter(({ name }) => !testSection.test(name));
    const mixed = kept.flatMap(({ name, lines }) => [
      ...lines.filter((line) => !isTestKey(line)),
      ...(tests.find((section) => section.name === name)?.lines.filter(isTestKey) ?? []),
    ]);
    // A section that is there only for a test key goes where the key goes.
    const isForTests = ({ name, lines }: { name: string; lines: string[] }): boolean =>
      testSection.test(name) ||
      (!kept.some((section) => section.name === name) && lines.length > 1 && lines.slice(1).every(isTestKey));
    return `${[...mixed, ...tests.filter(isForTests).flatMap(({ lines }) => lines)].join("\n")}\n`;
  };
}

/** A test target's recipe, a variable with "test" in its name, and what tells make to ignore failures. */
const MAKE_TEST_PART =
  /^(?:[\w.-]*(?:test|check|spec)[\w.-]* *(?::(?!=)|[:?+]?=)|export \w*test\w*|\.IGNORE\b|MAKEFLAGS\b)(?:.*\\\n)*.*\n(?:[\t ]+\S.*\n)*/gim;

function mixMakefile(code: string, tests: string): string {
  const parts = (text: string): string[] => `${text}\n`.match(MAKE_TEST_PART) ?? [];
  return `${code}\n`.replace(MAKE_TEST_PART, "") + parts(tests).join("");
}

function mixViteConfig(code: string, tests: string): string | undefined {
  const [into, from] = [testBlockOf(code), testBlockOf(tests)];
  if (!into) return from ? code : undefined;
  return `${code.slice(0, into[0])}${from ? tests.slice(...from) : "{}"}${code.slice(into[1])}`;
}

/** The offsets of the braces after `test:`. */
function testBlockOf(text: string): [start: number, end: number] | undefined {
  const { code } = readSource(text, "javascript");
  const opening = /\btest:\s*(?=\{)/.exec(code);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  let depth = 0;
  for (const { 0: brace, index } of code.slice(start).matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth === 0) return [start, start + index + 1];
  }
  return undefined;
}
