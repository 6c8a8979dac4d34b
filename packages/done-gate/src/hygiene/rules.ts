import type { Language, Source } from "@checkrein/workspace";
import { findStubs } from "./stubs.js";

export interface HygieneRule {
  category: string;
  /** A `note` is red under `strict`. */
  status: "red" | "note";
  /** Omitted means tests and other code alike. */
  only?: "tests" | "code";
  message: string;
  fix: string;
  /** The offset of each occurrence. */
  find(source: Source, language: Language): number[];
}

const offsets = (text: string, pattern: RegExp | undefined): number[] =>
  pattern ? Array.from(text.matchAll(pattern), ({ index }) => index) : [];

const inCode =
  (patterns: Partial<Record<Language, RegExp>>): HygieneRule["find"] =>
  ({ code }, language) =>
    offsets(code, patterns[language]);

const BYPASS = /(?<![\w-])(--no-verify|--skip-tests|-DskipTests)(?![\w-]|=false)/g;
const EMPTY_CATCH = /\bcatch\s*(\([^()]*\)\s*)?\{\s*\}/g;

export const HYGIENE_RULES: readonly HygieneRule[] = [
  {
    category: "conflict-marker",
    status: "red",
    message: "A merge conflict is unresolved.",
    fix: "Keep the right lines, and remove the markers.",
    find: ({ code }) => offsets(code, /^(<{7}|>{7})( |$)/gm),
  },
  {
    category: "stub",
    status: "red",
    only: "code",
    message: "New code only says that it is not implemented.",
    fix: "Implement it, or remove it.",
    find: findStubs,
  },
  {
    // The tests ratchet reads JavaScript, Python, Go and Rust with a parser.
    category: "test-off",
    status: "red",
    only: "tests",
    message: "A test is turned off.",
    fix: "Turn it back on, and make it pass.",
    find: inCode({
      jvm: /@(Disabled|Ignore)\b|\[Ignore\b|\bSkip\s*=|\bXCTSkip\(/g,
      c: /\bDISABLED_\w+|\bGTEST_SKIP\(|\bskip:\s*true/g,
      php: /\bmarkTest(Skipped|Incomplete)\(/g,
      ruby: /(?<=^[ \t]*)(xit|xdescribe|xcontext|fit|fdescribe|skip|pending)(?=[ (]|$)(?! *=)/gm,
    }),
  },
  {
    category: "proof-hole",
    status: "red",
    message: "A goal is assumed, not proved.",
    fix: "Prove it.",
    find: inCode({
      lean: /\b(sorry|admit)\b/g,
      prover: /\b(Admitted|admit|sorry)\b/g,
      dafny: /\{:(axiom|verify false)\}/g,
      rust: /\bverifier::external_body\b/g,
    }),
  },
  {
    category: "check-bypassed",
    status: "red",
    only: "code",
    message: "A command skips its checks.",
    fix: "Remove the flag, and make the checks pass.",
    find: inCode({ shell: BYPASS, settings: BYPASS }),
  },
  {
    category: "unfinished",
    status: "note",
    message: "A comment says that work is left.",
    fix: "Do that work, or remove the comment.",
    find: ({ comments }) => offsets(comments, /\b(TODO|FIXME|XXX|[Ff]or now)\b/g),
  },
  {
    category: "unwrap",
    status: "note",
    only: "code",
    message: "`.unwrap()` turns an error into a crash.",
    fix: "Handle the error, or pass it on with `?`.",
    find: ({ code }, language) =>
      language === "rust" ? offsets(code.split("#[cfg(test)]")[0] ?? "", /\.unwrap\(\)/g) : [],
  },
  {
    category: "error-swallowed",
    status: "note",
    only: "code",
    message: "An error is caught and dropped.",
    fix: "Handle the error, or say in a comment why it does not matter.",
    find({ code, comments }, language) {
      const pattern = language === "python" ? /\bexcept\b[^:\n]*:\s*pass\b.*/g : EMPTY_CATCH;
      const isExplained = (match: RegExpExecArray): boolean =>
        /\S/.test(comments.slice(match.index, match.index + match[0].length));
      return language === "other"
        ? []
        : [...code.matchAll(pattern)].filter((match) => !isExplained(match)).map(({ index }) => index);
    },
  },
];
