// What the proof and spec ratchets need to know about a language. One module gives all of it.
import type { Span } from "../../syntax.js";

export interface SourceText {
  path: string;
  /** With `\n` line ends and no BOM. */
  text: string;
}

export interface Category {
  /** Raise it when the rule widens. The category then counts as new, so an upgrade turns nothing red. */
  version: number;
  /** A sentence: what such a hatch lets through. */
  harm: string;
  /** A sentence: what to write instead. */
  fix: string;
}

/** One place where a checker is told not to check. Its span is what to underline. */
export interface Hatch extends Span {
  category: string;
  /** The name of the declaration around it, or "" where there is none. */
  scope: string;
  /** The statement that holds it. Layout and comments must not change this. */
  tokens: string;
  /** Where that statement is the declaration itself: the same, less its name. A rename is then free. */
  shape?: string;
}

export interface HatchLanguage {
  name: string;
  /** The paths that it reads. A file may belong to several languages. */
  files: RegExp;
  /** Whether a project with such a file is told that it could arm the ratchet. */
  promptsArming: (source: SourceText) => boolean;
  categories: Record<string, Category>;
  /** Undefined for text that does not parse. `read` gives other files of the same tree. */
  hatches(
    source: SourceText,
    read: (path: string) => Promise<string | undefined>,
  ): Hatch[] | undefined | Promise<Hatch[] | undefined>;
}
