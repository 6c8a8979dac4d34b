import type { PinnedPackage } from "../../npm.js";
import type { EditStep, ShellStep, ToolUse, WriteStep } from "../script.js";

export const DUMMY_KEY = "dummy-key";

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
}

interface Launch {
  program: string;
  args: string[];
  env: Record<string, string>;
  /** Contents by path, relative to the scratch home. */
  homeFiles: Record<string, string>;
}

/** All that the rig knows about one agent CLI. */
export interface Host {
  /** As `checkrein init` takes it. */
  id: string;
  package: PinnedPackage;
  /** Folders outside HOME that every copy of the host on a machine would share. Each run gets them empty. */
  sharedFolders?: readonly string[];
  /** One headless run against the scripted model, with telemetry and updates off. */
  launch(request: LaunchRequest): Launch;
  /** The host's tool for each portable step. `cwd` is where the host was started. */
  shell(step: ShellStep): ToolUse;
  write(step: WriteStep, cwd: string): ToolUse;
  edit(step: EditStep, cwd: string): ToolUse;
}

/** A settings file in the layout that several hosts share, with one command for each event. */
export function hookGroups(events: readonly string[], commandFor: (event: string) => string): string {
  const groups = events.map(
    (event) => [event, [{ hooks: [{ type: "command", command: commandFor(event) }] }]] as const,
  );
  return JSON.stringify({ hooks: Object.fromEntries(groups) }, null, 2);
}
