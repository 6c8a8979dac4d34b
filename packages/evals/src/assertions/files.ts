// Assertions that read the workspace and change nothing.
import path from "node:path";
import { count, listSome, tryParseJson } from "@checkrein/contracts";
import picomatch from "picomatch";
import * as z from "zod";
import { inspectRunArtifact, locate, MIB, tryToRead, type FileRoot } from "../evidence/files.js";
import { walk } from "../tree.js";
import type { AssertionContext, AssertionPlugin } from "../types/plugins.js";
import type { Run } from "../types/case.js";
import type { AssertionResult } from "../types/records.js";
import {
  anyValue,
  bounds,
  builtIn,
  checkBounds,
  fields,
  fileRoot,
  inBounds,
  innerPath,
  nonEmpty,
  verdict,
} from "./define.js";
import { areEqual, pointer, show, valueAt } from "./pointer.js";
import { checkPattern, countMatches, flags, matches, pattern } from "./regex.js";

const TEXT_BYTES = 10 * MIB;
const REGEX_BYTES = 5 * MIB;
const file = { path: innerPath, in: fileRoot };

/** A file that is missing or too large fails with that reason. */
function onText<Config extends { path: string; in: FileRoot }>(
  maxBytes: number,
  judge: (config: Config, text: string, signal: AbortSignal) => AssertionResult | Promise<AssertionResult>,
): (config: Config, run: Run, context: AssertionContext) => Promise<AssertionResult> {
  return async (config, run, { abortSignal }) => {
    const read = await tryToRead(run, config.path, { in: config.in, maxBytes });
    return "issue" in read ? verdict(false, read.issue) : judge(config, read.text, abortSignal);
  };
}

const fileExists = builtIn(fields("file-exists", file), async (config, run) => {
  const { issue } = await inspectRunArtifact(run, config.path, config);
  return verdict(issue === undefined, issue ?? `${config.path} exists`);
});

const fileContains = builtIn(
  fields("file-contains", { ...file, text: nonEmpty }),
  onText(TEXT_BYTES, (config, text) => {
    const isThere = text.includes(config.text);
    return verdict(isThere, `${config.path} ${isThere ? "contains" : "does not contain"} ${show(config.text)}`);
  }),
);

const fileMatches = builtIn(
  fields("file-matches", { ...file, pattern, flags }).superRefine((config, context) => {
    checkPattern(config, ["pattern"], context);
  }),
  onText(REGEX_BYTES, async (config, text, signal) => {
    const isThere = await matches(config, text, signal);
    return verdict(isThere, `${config.path} ${isThere ? "matches" : "does not match"} /${config.pattern}/`);
  }),
);

const fileRegexSet = builtIn(
  fields("file-regex-set", {
    ...file,
    patterns: z.array(pattern).min(1).max(50),
    mode: z.enum(["all", "any", "none"]),
    flags,
  }).superRefine((config, context) => {
    config.patterns.forEach((one, at) => checkPattern({ ...config, pattern: one }, ["patterns", at], context));
  }),
  onText(REGEX_BYTES, async (config, text, signal) => {
    const matched: string[] = [];
    const unmatched: string[] = [];
    for (const one of config.patterns) {
      ((await matches({ ...config, pattern: one }, text, signal)) ? matched : unmatched).push(one);
    }
    const passed = { all: unmatched.length === 0, any: matched.length > 0, none: matched.length === 0 }[config.mode];
    const [verb, named] = passed === (config.mode === "none") ? ["does not match", unmatched] : ["matches", matched];
    return verdict(passed, `${config.path} ${verb} ${listSome(named.map((one) => `/${one}/`))}`, {
      matched,
      unmatched,
    });
  }),
);

const fileRegexCount = builtIn(
  fields("file-regex-count", { ...file, pattern, flags, ...bounds }).superRefine((config, context) => {
    checkBounds(config, context);
    if (config.min === 0 && config.max === undefined) context.addIssue('"min: 0" alone always passes. Add "max".');
    if (checkPattern(config, ["pattern"], context)?.test("")) {
      const message = "this matches the empty string, so its count means nothing. Make it need a character.";
      context.addIssue({ code: "custom", path: ["pattern"], message });
    }
  }),
  onText(REGEX_BYTES, async (config, text, signal) => {
    const found = await countMatches(config, text, signal);
    return inBounds(found, config, `${config.path} matches /${config.pattern}/ ${count(found, "time")}`);
  }),
);

const globCount = builtIn(
  fields("glob-count", { glob: innerPath, in: fileRoot, ...bounds }).superRefine(checkBounds),
  async (config, run) => {
    const root = await locate(run.runDir, config.in, ".");
    if (root.issue !== undefined) return verdict(false, `the workspace cannot be read: ${root.issue}`);
    const skipped = ["node_modules", ".git"].filter((name) => !config.glob.split(/[/{},]/).includes(name));
    const isMatch = picomatch(config.glob, { dot: true });
    let found = 0;
    for (const entry of walk(root.target, (folder) => !skipped.includes(path.posix.basename(folder)))) {
      if (entry.stats.isFile() && isMatch(entry.file)) found += 1;
    }
    return inBounds(found, config, `${config.glob} finds ${count(found, "file")}`);
  },
);

const jsonEquals = ["json-pointer-equals", "json-path-equals"].map((type) =>
  builtIn(
    fields(type, { ...file, pointer, value: anyValue }),
    onText(TEXT_BYTES, (config, text) => {
      const document = tryParseJson(text);
      if (document === undefined) return verdict(false, `${config.path} is not valid JSON`);
      const value = valueAt(document, config.pointer);
      const found = `${config.path} has ${show(value)} at "${config.pointer}"`;
      return verdict(areEqual(value, config.value), `${found}; expected ${show(config.value)}`);
    }),
  ),
);

export const FILE_ASSERTIONS: readonly AssertionPlugin[] = [
  fileExists,
  fileContains,
  fileMatches,
  fileRegexSet,
  fileRegexCount,
  globCount,
  ...jsonEquals,
];
