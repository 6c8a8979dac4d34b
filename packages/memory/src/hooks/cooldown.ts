// A lesson that an agent has been given rests for a while. Each hook adds its claim to the agent's own list and reads
// that back, so that hooks which fire at once agree on who came first, with no lock for a killed one to leave behind.
import fs from "node:fs";
import path from "node:path";
import { BURST_MS, parseDuration, type HookContext, type HookEvent, type RecordFormat } from "@checkrein/contracts";
import { appendLine, fingerprint, readLines } from "@checkrein/workspace";

interface Claim {
  lesson: string;
  at: number;
  /** Each claim has its own end, so that no hook's window shortens another's. */
  until: number;
  /** The same for all hooks that answer one event, where the host gives it an id. */
  occasion?: unknown;
  /** Tells one hook's claims from another's. */
  nonce?: unknown;
}

const COOLDOWN = "30m";

const claimFormat: RecordFormat<Claim> = {
  version: 1,
  parse(data) {
    const { lesson, at, until, occasion, nonce } = data as Record<keyof Claim, unknown>;
    const isWhole = typeof lesson === "string" && typeof at === "number" && typeof until === "number";
    return isWhole ? { lesson, at, until, occasion, nonce } : undefined;
  },
};

/** The first `most` lessons that are not resting, which rest from now on. */
export function takeRested<Lesson extends { id: string }>(
  lessons: Iterable<Lesson>,
  most: number,
  event: HookEvent,
  context: HookContext,
): Lesson[] {
  const { now, config } = context;
  const taken: Lesson[] = [];
  let claims: Claim[] | undefined;
  for (const lesson of lessons) {
    const [file, occasion] = [claimsFile(event, context), occasionOf(event)];
    claims ??= readLines(file, claimFormat).entries;
    const own = {
      lesson: lesson.id,
      at: now,
      until: now + parseDuration(config.memory?.cooldown ?? COOLDOWN),
      occasion,
      nonce: Math.random(),
    };
    if (!holderOf(lesson.id, claims, now)) {
      appendLine(file, { version: claimFormat.version, ...own });
      claims = readLines(file, claimFormat).entries;
    }
    const holder = holderOf(lesson.id, claims, now) ?? own;
    if (holder.nonce === own.nonce) taken.push(lesson);
    else if (occasion && holder.occasion === occasion && Math.abs(holder.at - now) <= BURST_MS) break;
    if (taken.length === most) break;
  }
  return taken;
}

/** After compaction the agent no longer knows what it was told. */
export function endCooldowns(event: HookEvent, context: HookContext): void {
  fs.rmSync(claimsFile(event, context), { force: true });
}

function holderOf(lesson: string, claims: readonly Claim[], now: number): Claim | undefined {
  let holder: Claim | undefined;
  for (const claim of claims) if (claim.lesson === lesson && claim.at >= (holder?.until ?? -Infinity)) holder = claim;
  return holder && holder.until > now ? holder : undefined;
}

function claimsFile({ agentId }: HookEvent, { sessionRecords }: HookContext): string {
  return path.join(sessionRecords.folder, "lessons", `${agentId === undefined ? "lead" : fingerprint(agentId)}.jsonl`);
}

function occasionOf(event: HookEvent): string | undefined {
  const id = "call" in event ? event.call.id : event.kind === "prompt" ? event.turnId : undefined;
  return id && `${event.kind} ${id}`;
}
