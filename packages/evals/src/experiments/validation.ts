// The subject's own commands, which a candidate must pass before anything is spent on it.
import fs from "node:fs";
import path from "node:path";
import { clip, listSome } from "@checkrein/contracts";
import { quoteForShell, runCommand } from "@checkrein/workspace";
import type { Files } from "./candidates.js";
import { differing, hashTree, withCopy } from "./subject.js";
import type { Ground } from "./trials.js";

const KEPT_VARIABLES = ["PATH", "SystemRoot", "PATHEXT", "ComSpec"];

/** Why these files fail, if they do. */
export async function validate(
  { campaign, project, subject }: Ground,
  files: Files,
  scratch: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (campaign.subject.validate.length === 0) return undefined;
  const home = fs.mkdtempSync(path.join(scratch, "home-"));
  const env = {
    ...Object.fromEntries(KEPT_VARIABLES.map((name) => [name, project.env[name]])),
    HOME: home,
    USERPROFILE: home,
    TMPDIR: scratch,
  };
  return withCopy(subject, files, scratch, async (copy) => {
    const before = hashTree(copy, []);
    for (const { command, args, timeoutMs } of campaign.subject.validate) {
      const line = [command, ...args].map((word) => quoteForShell(word)).join(" ");
      const { exit, output } = await runCommand(line, { cwd: copy, env, timeoutMs, signal, leavesNothing: true });
      signal?.throwIfAborted();
      const changed = differing(before, hashTree(copy, []));
      if (exit !== 0)
        return `\`${clip(line, 200)}\` ${exit === null ? "ran out of time" : `exited ${exit}`}. ${clip(output.slice(-600), 600)}`.trim();
      if (changed.length > 0) return `\`${clip(line, 200)}\` must change nothing, and changed ${listSome(changed)}.`;
    }
    return undefined;
  });
}
