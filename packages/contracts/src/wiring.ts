// What makes a host call checkrein, as data.
import type { Environment } from "./feature.js";
import type { Config } from "./settings.js";

/** One hook, in the host's own fields. */
export type HookEntry = Readonly<Record<string, string | number | boolean | null>>;

export interface HookGroup {
  matcher?: string;
  hooks: HookEntry[];
  /** A hook that calls the resident server. In the host's file it follows the others in `hooks`. */
  residentHook?: Readonly<Record<string, HookEntry[string] | Readonly<Record<string, string>>>>;
}

interface JsonFile {
  path: string;
  /** Top-level fields without which the host rejects the file. */
  required?: Readonly<Record<string, number>>;
  /** Most hosts ignore a file that is more than plain JSON. */
  allowsComments?: boolean;
}

/** JSON that lists groups of hooks under `hooks.<event>`. */
export interface JsonGroupsFile extends JsonFile {
  format: "json-groups";
  hooks: Record<string, HookGroup>;
}

/** JSON that lists hooks under `hooks.<event>`. */
export interface JsonListsFile extends JsonFile {
  format: "json-lists";
  hooks: Record<string, HookEntry>;
}

/** YAML that lists hooks under `hooks.<event>`, or TOML with a `[[hooks]]` table for each. */
export interface ConfigListsFile {
  format: "yaml-lists" | "toml-tables";
  path: string;
  hooks: Record<string, HookEntry>;
}

/** A script or a plugin that is checkrein's alone. */
export interface WholeFile {
  format: "whole";
  path: string;
  content: string;
  isExecutable?: boolean;
}

export type WiringFile = JsonGroupsFile | JsonListsFile | ConfigListsFile | WholeFile;

/** Something that keeps a host from running hooks that are wired. */
export interface WiringProblem {
  what: string;
  fix: string;
}

/** Where a host's settings are looked for. Paths are absolute. */
export interface WiringSite {
  root: string;
  /** The repository's first worktree. It is `root`, except in a linked one. */
  mainRoot: string;
  /** The host's own folder in the user's home, or wherever `homeVariable` has moved it. */
  userFolder: string;
  env: Environment;
  /** Undefined if there is no such file. */
  read(file: string): string | undefined;
}

/** What a config needs beyond the usual hooks. Each costs a process, so it is wired only then. */
export interface WiringNeeds {
  /** The result of every tool, not just of those that write. */
  everyResult?: boolean;
  /** Word of each file of instructions that the host loads. */
  instructions?: boolean;
  /** Tool events go to the resident server, on a host whose wiring has `resident`. */
  resident?: boolean;
}

export function wiringNeedsOf({ apex, workflow = {} }: Pick<Config, "apex" | "workflow">): WiringNeeds {
  return {
    everyResult: apex === true || ["evidence", "pipelines", "cache"].some((key) => key in workflow),
    instructions: workflow.logInstructions ?? apex === true,
  };
}

/** What the resident hook needs besides its hooks. */
export interface ResidentWiring {
  /** The JSON file, from the project's root, that lists the host's servers under `mcpServers`. */
  serversFile: string;
  /** The hosts that also run this one's hooks, but not resident ones, and so need wiring of their own. */
  strands: readonly string[];
  /** What the user must still do, or know. */
  activation: string;
  /** Throws if a settings file cannot be understood. */
  diagnose(site: WiringSite): WiringProblem[];
}

export interface Wiring {
  /** Where the files' paths start: the project's root, or the host's own folder in the user's home. */
  place: "project" | "home";
  /** The environment variable that moves the host's folder out of the home. */
  homeVariable?: string;
  files: readonly WiringFile[];
  /** The host's names for the events that are wired. */
  events: readonly string[];
  /** In place of `files` and `events`. Without it, those already meet every need that the host can. */
  fittedTo?(needs: WiringNeeds): Pick<Wiring, "files" | "events">;
  /** Set if no call can pass unjudged in resident mode. */
  resident?: ResidentWiring;
  /** For a host that can call a hook on an MCP server, but not well enough. It follows "because". */
  whyNotResident?: string;
  /** What the user must still do before the hooks run. */
  activation?: string;
  /** Throws if a settings file cannot be understood. */
  diagnose?(site: WiringSite): WiringProblem[];
}
