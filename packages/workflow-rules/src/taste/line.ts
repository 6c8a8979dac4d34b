// The part of a shell command that is the agent's own doing.
import path from "node:path";
import { clip } from "@checkrein/contracts";
import type { Effects } from "@checkrein/policy-core";

/** Leaves out other machines, and scripts that were there before: how a project builds itself is its own taste. */
export function typedPartOf(effects: Effects): Effects {
  const isWrittenNow = (script: string): boolean =>
    !script.includes("#") && effects.overwrites.some((write) => path.basename(write.path) === path.basename(script));
  const isTyped = ({ host, script }: { host?: string; script?: string }): boolean =>
    host === undefined && (script === undefined || isWrittenNow(script));
  const { runs, overwrites, deletes } = effects;
  return {
    ...effects,
    runs: runs.filter(isTyped),
    overwrites: overwrites.filter(isTyped),
    deletes: deletes.filter(isTyped),
  };
}

/** A command or a name, on one line and short enough for a message. */
export function quoted(text: string): string {
  return `\`${clip(text.slice(0, 1000), 200)}\``;
}
