import type { PinnedPackage } from "../../npm.js";
import type { EditStep, ShellStep, ToolUse, WriteStep } from "../script.js";

export const DUMMY_KEY = "dummy-key";

/** How npm packages that hold a binary name this machine. */
export const PLATFORM = `${process.platform}-${process.arch}`;

export interface LaunchRequest {
  /** The `node_modules` folder that holds the host. */
  modules: string;
  project: string;
  modelUrl: string;
  prompt: string;
  /** Keep the host's own sandbox, if it has one. */
  sandbox: boolean;
  /** The shell line that runs the probe hook for an event. */
  probe: (event: string) => string;
  /** What a file in the scratch home holds, or nothing. */
  readHome: (file: string) => string;
}

interface Launch {
  program: string;
  /** The program is first run once with these, for a host that is set up by a command. */
  setUpArgs?: string[];
  args: string[];
  /** What the program must be given in the rig whoever starts it, before that caller's own arguments. */
  standingArgs?: string[];
  env: Record<string, string>;
  /** Contents by path, relative to the scratch home. A script is made executable. */
  homeFiles: Record<string, string>;
}

/** All that the rig knows about one agent CLI. */
export interface Host {
  /** As `checkrein init` takes it. */
  id: string;
  /** Its usual name on PATH, if that is not its id. */
  command?: string;
  package: PinnedPackage;
  /** The Node to run it on, if it needs a newer one than checkrein does. Hooks still run on ours. */
  node?: PinnedPackage;
  /** Folders outside HOME that every copy of the host on a machine would share. Each run gets them empty. */
  sharedFolders?: readonly string[];
  /** One headless run against the scripted model, with telemetry and updates off. */
  launch(request: LaunchRequest): Launch;
  /** The host's tool for each portable step. `cwd` is where the host was started. */
  shell(step: ShellStep): ToolUse;
  write(step: WriteStep, cwd: string): ToolUse;
  edit(step: EditStep, cwd: string): ToolUse;
  /** For a host whose turn ends on a tool call. */
  say?(text: string): ToolUse;
}

/** A settings file in the layout that several hosts share, with one command for each event. */
export function hookGroups(
  events: readonly string[],
  commandFor: (event: string) => string,
  settings: object = {},
): string {
  const groups = events.map(
    (event) => [event, [{ hooks: [{ type: "command", command: commandFor(event) }] }]] as const,
  );
  return JSON.stringify({ ...settings, hooks: Object.fromEntries(groups) }, null, 2);
}
