// The user's instructions for every project. They are sent once, and again only after a change or a compaction.
import path from "node:path";
import { count, type Answer, type Feature, type HookContext, type HookEvent } from "@checkrein/contracts";
import { fingerprint, readTextFile, statIfPresent, userFolderOf } from "@checkrein/workspace";
import { resolveFrom } from "../references/skills.js";
import type { Services } from "../services.js";
import { tidied } from "./tidied.js";

/** A host may report one compaction as two events. */
const COMPACTION_PAUSE_MS = 30_000;

export function rootDoc(fallback: string | undefined, { isDue }: Services): Feature {
  const send = ({ agentId }: HookEvent, context: HookContext, isCompacted: boolean): Answer | undefined => {
    const file = agentId === undefined ? fileOf(context, fallback) : undefined;
    const text = file && tidied(readTextFile(file));
    if (!file || !text) return undefined;
    // The time is part of it, so that an edit which is taken back is sent too.
    const isNew = isDue(context, `root-doc-${fingerprint(`${statIfPresent(file)?.mtimeMs}${text}`)}`, Infinity);
    if (!(isCompacted ? isDue(context, "root-doc-compacted", COMPACTION_PAUSE_MS) : isNew)) return undefined;
    return {
      // A host that cuts long text keeps its start.
      wholeContext: `The user's own instructions follow. If they are cut short, read all of ${file}.\n${text}`,
      notice: `checkrein: ${path.basename(file)} injected (${count(text.length, "character")}).`,
    };
  };
  return {
    name: "the root doc",
    observers: {
      "session-start": (event, context) => send(event, context, event.isAfterCompaction),
      prompt: (event, context) => send(event, context, false),
      compaction: (event, context) => send(event, context, true),
    },
  };
}

function fileOf(context: HookContext, fallback: string | undefined): string | undefined {
  const { adapter, env } = context;
  if (adapter?.userInstructionsFile) return path.join(userFolderOf(adapter, env), adapter.userInstructionsFile);
  return adapter && fallback && resolveFrom(context, fallback);
}
