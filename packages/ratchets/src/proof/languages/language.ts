// What the proof and spec ratchets need to know about a language. One module gives all of it.
import type { Config, TreeReader } from "@checkrein/contracts";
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
  /** For a category that the config must ask for. Until it does, a new one is a note. */
  isOn?: (config: Config) => boolean;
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
  /** The piece of the statement around it, which tells several in one statement apart. */
  part?: string;
  /** What to call it, where the text at its span would not say. */
  label?: string;
  /** A setting that is off by default. It is not recorded, and counts only where a change turns it off. */
  isDefault?: boolean;
  /** The hatch that it follows from. If both are new, only that one is reported. */
  cause?: { file: string; scope: string };
}

export interface HatchLanguage {
  /** The paths that it reads. A file may belong to several languages. */
  files: RegExp;
  /** Whether a project with such a file is told that it could arm the ratchet. */
  promptsArming: (source: SourceText) => boolean;
  categories: Record<string, Category>;
  /** Undefined for text that does not parse. `tree` holds the other files of the same version. */
  hatches(
    source: SourceText,
    tree: Pick<TreeReader, "read" | "search">,
  ): Hatch[] | undefined | Promise<Hatch[] | undefined>;
}
