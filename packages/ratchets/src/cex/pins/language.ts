// What judging and running a pin need to know about the language that it is written in.
import type { RatchetContext } from "@checkrein/contracts";
import type { SourceText } from "../../proof/languages/language.js";
import type { Span } from "../../syntax.js";
import type { CexRow, Pin } from "../ledger.js";
import type { Literal } from "../literals.js";

export interface PinTest extends Span {
  /** Why it does not run or is inverted, as the end of a sentence that starts with its name. */
  fault?: string;
  isVacuous: boolean;
  /** All that its body holds. */
  written: Literal[];
  /** The same, less the values that are bound and then ignored. */
  used: Literal[];
}

export interface PinLanguage {
  name: string;
  files: RegExp;
  /** Other files that can take a test out of the build. */
  buildFiles?: RegExp;
  /** What starts a comment that runs to the end of the line. */
  comment: string;
  /** A test of that name, with `body` inside it. */
  skeleton(name: string, body: string): string;
  /** Why the tool never reads this file, as the end of a sentence that starts with its path. */
  whyUnread?(source: SourceText, row: CexRow, context: RatchetContext): Awaitable<string | undefined>;
  /** Undefined for text that does not parse. */
  testsNamed(name: string, source: SourceText): Awaitable<PinTest[] | undefined>;
  /** The shell line that runs the one test, and its folder. Undefined if there is no telling. */
  command(pin: Pin, source: SourceText, context: RatchetContext): Awaitable<TestCommand | undefined>;
  /** For tests that share a file with the code: its earlier text, with the test put in. */
  graft?(earlier: string, source: SourceText, test: PinTest): Awaitable<string>;
  /** Whether a failed run failed in the test, where its name in the output does not settle that. */
  failedInTest?(output: string, source: SourceText): Awaitable<boolean | undefined>;
}

export interface TestCommand {
  run: string;
  /** From the project's root. */
  folder: string;
}

type Awaitable<Value> = Value | Promise<Value>;
