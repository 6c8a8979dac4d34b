// Turns a session's events into entries of its log.
import { taskChangeIn } from "@checkrein/adapters-core";
import type { HookContext, HookEvent, PastCall } from "@checkrein/contracts";
import { maskSecrets } from "@checkrein/workspace";
import { isInIgnoredFolder } from "../code-files.js";
import { agentNameOf } from "../names.js";
import { indexedRefs } from "../references/library.js";
import { extractText } from "../reply-text.js";
import { cachedCallAt } from "../responses/calls.js";
import type { Services } from "../services.js";
import { settingsOf } from "../settings.js";
import { earnedBy, requirementsIn, type Earned } from "./earning.js";
import { STOP_TAG } from "./gaps.js";
import { EvidenceLog, idOf, type Entry } from "./log.js";
import { Scene, type Circumstances } from "./scene.js";
import { promptTags } from "./selector.js";
import { targetsOf, type Target } from "./targets.js";

/** Following each of a long session's commands would hold up the call. */
const MOST_HARVESTED = 500;

/** One event's view of the session. */
export class Witness {
  readonly log: EvidenceLog;
  readonly circumstances: Circumstances;
  readonly #event: HookEvent;
  readonly #context: HookContext;
  readonly #services: Services;

  constructor(event: HookEvent, context: HookContext, services: Services) {
    const { root, home, now, config, sessionRecords } = context;
    const { agentId: id, agentType: type } = event;
    [this.#event, this.#context, this.#services] = [event, context, services];
    this.log = new EvidenceLog(sessionRecords);
    this.circumstances = {
      root,
      home,
      now,
      settings: settingsOf(config),
      agent: (id ?? type) === undefined ? undefined : { id, type },
      readLog: () => this.log.read(),
      readRefs: (folders) => indexedRefs(folders, sessionRecords),
    };
  }

  targetsIn({ actions }: PastCall["call"]): Target[] {
    return actions.flatMap((action) => targetsOf(action, () => this.#services.effectsOf(action, this.#context)));
  }

  add(entries: readonly (Earned & Partial<Entry>)[]): void {
    this.log.add(entries.map((entry) => ({ at: this.#context.now, agentId: this.#event.agentId, ...entry })));
  }

  notePrompt(text: string): void {
    const { settings } = this.circumstances;
    const rules = [...(settings.evidence ?? []), ...(settings.pipelines ?? []).flatMap((pipeline) => pipeline.rules)];
    const selectors = [
      ...rules.map(({ before }) => before),
      ...requirementsIn(settings).flatMap(({ when }) => when ?? []),
    ];
    this.add([{ kind: "prompt", name: "", tags: promptTags(text, selectors) }]);
  }

  noteResult(result: Omit<PastCall, "at">): void {
    const call = idOf(result.call);
    this.add(this.#earnedBy(result).map((earned) => ({ ...earned, call })));
  }

  noteStop({ agentId, agentType, reply }: HookEvent<"agent-stop">): void {
    if (!agentType) return;
    this.add([{ kind: "agent", name: agentNameOf(agentType), call: agentId, reply: reply?.length, tags: [STOP_TAG] }]);
  }

  /** A host may skip the hooks of some calls. Returns whether its transcripts held any such call. */
  harvest(): boolean {
    const { transcriptPath, sessionId } = this.#event;
    const past =
      transcriptPath === undefined ? [] : (this.#context.adapter?.pastCalls?.(transcriptPath, sessionId) ?? []);
    const known = new Set(past.length > 0 ? this.log.read().map(({ call }) => call) : []);
    const missed = past
      .filter(({ call, hasFailed }) => !hasFailed && !known.has(call.id))
      .sort((a, b) => a.at - b.at)
      .slice(-MOST_HARVESTED);
    const entries = missed.flatMap(({ at, agentId = this.#stoppedAgent, ...result }) =>
      this.#earnedBy(result)
        // A transcript has no exit codes.
        .filter(({ kind }) => kind !== "receipt")
        .map((earned) => ({ ...earned, at: Math.min(at, this.#context.now), agentId, call: result.call.id })),
    );
    this.log.add(entries);
    return entries.length > 0;
  }

  get #stoppedAgent(): string | undefined {
    return this.#event.kind === "agent-stop" ? this.#event.agentId : undefined;
  }

  #earnedBy(result: Omit<PastCall, "at">): Earned[] {
    const { call, hasFailed, output, reply } = result;
    const { settings, now: at } = this.circumstances;
    const length = output?.length ?? (reply === undefined ? undefined : extractText(reply).length);
    const scene = new Scene(this.circumstances);
    const isWork = (file: string): boolean => {
      const relative = scene.relative(file);
      return relative !== undefined && !isInIgnoredFolder(relative, settings);
    };
    const isShell = call.actions.some(({ tool }) => tool === "Bash");
    // A shell line that failed may have written first.
    const earned = earnedBy(this.targetsIn(call), length, settings).filter(({ kind, name }) =>
      kind === "edit" ? (!hasFailed || isShell) && isWork(name) : !hasFailed,
    );
    const receipts = call.actions.flatMap((action) => {
      const { tool, command } = action;
      if (tool !== "Bash" || command === undefined) return [];
      const effects = this.#services.effectsOf(action, this.#context);
      return this.#services.receiptsFor(result, { command, effects }, { checks: this.#context.config.checks, at });
    });
    const tasks = hasFailed ? [] : call.actions.flatMap((action) => taskChangeIn(action, reply) ?? []);
    const cached = earned.flatMap(({ kind, name }) => (kind === "read" && cachedCallAt(name, this.#context)) || []);
    return [
      ...earned,
      ...cached.flatMap(({ tool, input, reply: text }) =>
        earnedBy([{ tool, action: { tool, input } }], text.length, settings),
      ),
      ...receipts.map(({ kind, status }): Earned => ({ kind: "receipt", name: kind, tags: [status] })),
      ...tasks.map(({ id, subject = "", isInProgress }): Earned => ({
        kind: "task",
        name: maskSecrets(subject),
        tags: [id, String(isInProgress)],
      })),
    ];
  }
}
