// How the plugin knows that a host runs the project's own hooks. Files cannot tell: a flag or a changed hash stops them.
import type { Feature, RecordFormat, Records } from "@checkrein/contracts";

/** Marks the prompt hook that the plugin started. */
export const PLUGIN_FLAG = "--plugin";

type Route = "plugin" | "project";

/** What the project's files said at the last prompt that the plugin saw. */
export interface WiredEvents {
  file: string;
  /** Empty unless the wiring is current, and nothing is known to keep the host from running it. */
  events: readonly string[];
  /** Of that file and the launcher. */
  fingerprint: string;
}

const wiredFormat: RecordFormat<WiredEvents> = {
  version: 1,
  parse(data) {
    const { file, events, fingerprint } = data as Partial<Record<keyof WiredEvents, unknown>>;
    if (typeof file !== "string" || typeof fingerprint !== "string" || !Array.isArray(events)) return undefined;
    return { file, events: events.map(String), fingerprint };
  },
};

const promptFormat: RecordFormat<{ turnId?: string }> = {
  version: 1,
  parse(data) {
    const { turnId } = data as { turnId?: unknown };
    return typeof turnId === "string" ? { turnId } : undefined;
  },
};

export function noteWiredEvents(project: Records, host: string, wired: WiredEvents): void {
  project.write(`plugin/${host}`, wiredFormat, wired);
}

/** Undefined if the plugin has never run here. */
export function wiredEventsOf(project: Records, host: string): WiredEvents | undefined {
  return project.read(`plugin/${host}`, wiredFormat);
}

export function promptWitness(route: Route): Feature {
  return {
    name: "the note of which hooks run",
    observers: {
      // A resumed session may have other settings, and can make calls before it has a prompt.
      "session-start"({ isAfterCompaction }, { sessionRecords }) {
        if (!isAfterCompaction) sessionRecords.remove("prompt-via/plugin");
        return undefined;
      },
      prompt({ agentId, turnId }, { sessionRecords }) {
        if (agentId === undefined) sessionRecords.write(`prompt-via/${route}`, promptFormat, { turnId });
        return undefined;
      },
    },
  };
}

export function didBothSeeLastPrompt(session: Records): boolean {
  const turnOf = (route: Route): string | undefined => session.read(`prompt-via/${route}`, promptFormat)?.turnId;
  const turnId = turnOf("plugin");
  return turnId !== undefined && turnId === turnOf("project");
}
