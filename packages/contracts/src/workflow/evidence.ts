// Before X, evidence Y must be fresher than T. The schema is in evidence-schema.ts.
import type { Level } from "../prompt.js";

/** One pattern, or a list of which any may match. */
type Patterns = string | string[];

/** The calls that something applies to. Every key that is given must match. */
export interface CallSelector {
  /** The default is `Bash` with `command`, and otherwise `Write` and `Edit`, which cover the shell's writes too. */
  tools?: Patterns;
  /** Globs for the file, within the project. */
  paths?: Patterns;
  /** The file is a code file. */
  code?: true;
  /** The file does not exist yet. */
  creates?: true;
  /** Regular expressions for the text that is written. */
  content?: Patterns;
  /** How many of those must match. The default is one. */
  contentMatches?: number;
  /** An Edit whose new text is shorter is left out. */
  minEditLines?: number;
  /** A program with its arguments, in which `*` stands for any text. */
  command?: Patterns;
  /** A regular expression for a tool's input, as JSON. */
  input?: string;
  frameworks?: Patterns;
  /** The caller's type, or `lead`. */
  agents?: Patterns;
  /** Regular expressions for the person's latest prompt. */
  prompt?: { has: string; lacks?: string };
  /** The project has one of these files. */
  exists?: Patterns;
  /** One of these skills is installed. */
  skill?: Patterns;
  /** In a pipeline: the variant that it started in. */
  variant?: Patterns;
  /** Whether the folder `references.corpus` is there. */
  hasCorpus?: boolean;
}

/** A text that a document must have, or must not. */
export interface DocumentCheck {
  has?: string;
  lacks?: string;
  /** In place of `has`, the document may name a file that matches this glob and was read. */
  orCites?: string;
  /** Says what to do, as in "Add a section called Risks". */
  message: string;
}

/** Exactly one of the keys from `allOf` to `document` says what is required. The rest narrow it. */
export interface Requirement {
  allOf?: Requirement[];
  anyOf?: Requirement[];
  /** A read of a file. Globs start at the project's root, `/`, `~/`, `**` or `{corpus}`. */
  read?: Patterns;
  /** A read in an installed skill's folder. With no such skill, nothing is required. */
  skill?: Patterns;
  /** A read of the references that are routed to the file, or of their skill's `SKILL.md`. */
  references?: true;
  /** A run of a sub-agent, or of its equivalent. */
  agent?: Patterns;
  tool?: Patterns;
  /** A shell command that succeeded. */
  run?: Patterns;
  /** The latest run of this kind passed. */
  receipt?: "test" | "typecheck";
  /** In a pipeline: this stage is reached. */
  stage?: string;
  /** This file passes its `checks`. */
  document?: string;

  checks?: DocumentCheck[];
  /** With `skill`: a glob for the file in its folder. */
  file?: string;
  /** So many calls, or so many different files. */
  count?: number;
  /** The reply, where the host shows it, is longer than this. */
  minReply?: number;
  /** The call or the path names the framework of the file that is written. */
  about?: "framework";
  /** Only what follows the latest call of these tools counts. */
  since?: Patterns;
  /** It is required only of these calls. */
  when?: CallSelector;
}

export interface EvidenceRule {
  id: string;
  before: CallSelector;
  require: Requirement;
  /** A duration, `session`, `last-edit`, or `window` for the config's `window`. The default is `session`. */
  within?: string;
  /** Each call that the rule lets through starts the duration again, so that it does not run out in mid-task. */
  renews?: boolean;
  /** Trivial edits skip it. */
  skipsTrivial?: boolean;
  /** The default is `block`. */
  level?: Level;
  /** Why the rule is there. */
  message?: string;
}

/** Evidence rules for one kind of sub-agent, which count only that agent's own evidence. */
export interface Pipeline {
  id: string;
  /** The sub-agent's type. */
  agent: Patterns;
  /** The first that fits when the agent starts. `prompt` is a regular expression for its launch prompt. */
  variants?: { name: string; prompt?: string; exists?: Patterns }[];
  /** A stage is reached once it and all before it have what they require. */
  stages: { name: string; require: Requirement }[];
  rules: EvidenceRule[];
  /** Globs for the only files that the agent may write. */
  writes?: string[];
  /** Said after a write whose text matches the regular expression. */
  notes?: { paths?: Patterns; pattern: string; message: string }[];
}

export const REMINDER_MOMENTS = ["prompt", "edit", "agent-start", "agent-stop", "teammate-idle"] as const;

export interface Reminder {
  id: string;
  /** `edit` is the first write of code since the person's prompt. */
  at: (typeof REMINDER_MOMENTS)[number];
  /** At `prompt`: a regular expression that it must match. */
  prompt?: string;
  /** `{files}`, `{untested}`, `{task}` and `{consulted}` are filled in. A line is left out if one of its own is empty. */
  message: string;
}

export interface EvidenceSettings {
  evidence?: EvidenceRule[];
  /** Work that counts as a run of the sub-agent that it is listed under. */
  equivalents?: Record<string, { tools?: Patterns; programs?: Patterns; minReply?: number }>;
  /** For rules that say `"within": "window"`, and for trivial edits. The default is two minutes. */
  window?: string;
  /** An Edit is trivial if its old and new text have under `lines` lines. So `most` may pass in one window. */
  trivialEdits?: { lines?: number; most?: number };
  references?: {
    /** Folders of references. They replace those of `skills`. */
    folders?: string[];
    /** The skills whose `references` folders are loaded. */
    skills?: Patterns;
    /** Where skills are installed, the first copy winning. `*` is any one folder, and `{marketplace}` each of those. */
    skillFolders?: string[];
    marketplaces?: string[];
    /** The folder that `{corpus}` stands for. */
    corpus?: string;
  };
  pipelines?: Pipeline[];
  reminders?: Reminder[];
}

/** A reference document's front matter. */
export type RefMeta = Record<
  "name" | "description" | "keywords" | "priority" | "related" | "appliesTo" | "triggerOnEdit" | "level" | "filePath",
  string
>;
