import path from "node:path";
import type { Feature, HookContext } from "@checkrein/contracts";
import { findProgram, replacePrivateFile, statIfPresent } from "@checkrein/workspace";
import { resolveFrom } from "../references/skills.js";
import { toneOf, type SoundKind } from "./tones.js";

type SoundFiles = Partial<Record<SoundKind, string>>;

/** PowerShell gets the path this way, so that it is never read as code. */
const FILE_VARIABLE = "CHECKREIN_SOUND";
const POWERSHELL = ["-NoProfile", "-Command", `(New-Object Media.SoundPlayer $env:${FILE_VARIABLE}).PlaySync()`];

export function sounds(files: SoundFiles): Feature {
  return {
    name: "the sound",
    observers: {
      async stop({ agentId, running }, context) {
        const isOver = context.verdict?.kind !== "block" && agentId === undefined && !running?.agents;
        if (isOver && context.adapter && !context.can.hasStopSound) await play("stop", files, context);
        return undefined;
      },
      async "teammate-idle"(_event, context) {
        if (context.notice) await play("human", files, context);
        return undefined;
      },
    },
  };
}

/** It waits for the player to start, and no longer. With no player there is silence. */
async function play(kind: SoundKind, files: SoundFiles, context: HookContext): Promise<void> {
  const { env, home } = context;
  const isWindows = process.platform === "win32";
  const players = isWindows ? ["powershell"] : ["afplay", "paplay", "pw-play"];
  const player = players.map((name) => findProgram(name, home, env)).find(Boolean);
  if (!player) return;

  const file = soundFile(kind, files, context);
  const child = process.getBuiltinModule("node:child_process").spawn(player, isWindows ? POWERSHELL : [file], {
    env: { ...env, [FILE_VARIABLE]: file },
    // A host waits for whatever holds the hook's output open.
    stdio: "ignore",
    detached: !isWindows,
    windowsHide: true,
  });
  child.unref();
  await process.getBuiltinModule("node:events").once(child, "spawn");
}

function soundFile(kind: SoundKind, files: SoundFiles, context: HookContext): string {
  const own = files[kind] && resolveFrom(context, files[kind]);
  if (own && statIfPresent(own)?.isFile()) return own;
  const tone = path.join(context.stateHome, "sounds-v1", `${kind}.wav`);
  if (!statIfPresent(tone)) replacePrivateFile(tone, toneOf(kind));
  return tone;
}
