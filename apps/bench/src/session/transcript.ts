import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Scratch } from "@checkrein/testkit";

export interface Transcript {
  file: string;
  add(role: "user" | "assistant", content: string | object[]): void;
}

/** The file that Claude Code keeps of a session, where it keeps it, for hooks that read it. */
export function createTranscript(scratch: Scratch, sessionId: string): Transcript {
  const folder = path.join(scratch.home, ".claude/projects", scratch.root.replace(/[^a-z0-9]/gi, "-"));
  const file = path.join(folder, `${sessionId}.jsonl`);
  scratch.write({ [file]: "" });
  let parentUuid: string | null = null;

  return {
    file,
    add(role, content) {
      const uuid = randomUUID();
      const place = { uuid, parentUuid, isSidechain: false, sessionId, cwd: scratch.root, timestamp: new Date() };
      fs.appendFileSync(file, `${JSON.stringify({ ...place, type: role, message: { role, content } })}\n`);
      parentUuid = uuid;
    },
  };
}
