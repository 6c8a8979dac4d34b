// What a prover's module gives besides its hatches: what its files claim, and what those claims rest on.
import type { RatchetContext } from "@checkrein/contracts";
import type { Token } from "../../lexer/index.js";
import type { HatchLanguage, SourceText } from "./language.js";

export interface Statement {
  /** As it is declared. */
  name: string;
  /** What is around it, joined by dots. It tells apart names that clash. */
  namespace: string;
  line: number;
  /** What it claims. Layout and comments must not change this. */
  text: string;
}

export interface Outline {
  statements: Statement[];
  /** The file's definitions, which give the statements their meaning. */
  definitions: { name: string; tokens: Token[] }[];
}

/** One side of a change. */
export type Sources = Pick<RatchetContext, "list" | "read">;

export interface StatementReader {
  /** The first part of its obligations' ids. */
  tool: string;
  /** The prover's name, for messages. */
  title: string;
  /** Raise it when a statement's text changes. Its records then count as new, so an upgrade turns nothing red. */
  version: number;
  files: RegExp;
  /** Undefined for text that does not parse. */
  outline(source: SourceText, sources: Sources): Outline | undefined | Promise<Outline | undefined>;
  /** The other files whose statements may quote this one. */
  quotedBy?(source: SourceText, sources: Sources): Promise<string[]>;
  audit?: AxiomAudit;
}

/** A theorem to audit. */
export interface Subject extends Pick<Statement, "name" | "namespace"> {
  file: string;
}

/** What an audit works with. */
export interface Workbench extends Pick<RatchetContext, "root" | "config" | "read"> {
  /** An empty folder outside the project, which is removed afterwards. */
  scratch: string;
  /** Throws if the program is missing or runs out of time. */
  run(command: readonly string[], cwd: string): Promise<Answer>;
}

export interface Answer {
  exit: number;
  output: string;
}

/** The names of the assumptions, or what the prover printed in place of them. */
export type Assumptions = string[] | { unreadable: string };

export interface AxiomAudit {
  /** The files besides the sources whose change can alter an answer. */
  settings: RegExp;
  /** An answer for each subject, in order. It must be about the sources as they are, not what was last compiled. */
  ask(subjects: readonly Subject[], bench: Workbench): Promise<Assumptions[]>;
  /** For a prover that can audit whole files, which the headline `<tool>:*` asks for. */
  askAll?(files: readonly string[], bench: Workbench): Promise<Assumptions>;
}

export interface Prover extends HatchLanguage {
  statements: StatementReader;
}
