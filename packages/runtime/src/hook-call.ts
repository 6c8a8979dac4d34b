import { describeError, mergeAnswers } from "@checkrein/contracts";
import type { Adapter, Answer, Config, Environment, EventKind, Feature, Handler } from "@checkrein/contracts";
import type { HookContext, HookEvent, HostAbilities, Records } from "@checkrein/contracts";
import type { WorkflowSettings } from "@checkrein/contracts/workflow";
import { isRepairAction } from "@checkrein/policy-core";
import {
  findHome,
  findStateHome,
  hasErrorCode,
  projectRecords,
  pruneState,
  sessionRecords,
} from "@checkrein/workspace";
import { approvalRecords, dropOldRequests } from "./session/approvals.js";
import { noteApprovedCall, settleAsk } from "./session/asks.js";
import { toConfig } from "./config.js";
import { UNAPPROVED_NOTICE, trustConfig, type TrustedConfig } from "./config-trust.js";
import { configFailure, crash, failClosed, failOpen, type Failure } from "./failure.js";
import { policyOptions } from "./guards/effects.js";
import { announce } from "./session/announce.js";
import { noteFiring } from "./session/liveness.js";
import { TurnTracker } from "./turn.js";

interface Surroundings {
  root: string;
  can: HostAbilities;
  env: Environment;
  now: number;
  /** The host that made the call, if one did. */
  adapter?: Adapter;
  /** In place of the session's folder in the project's records. */
  session?: Records;
  /** In place of the config's. */
  repeatWindowMs?: number;
  /** In place of the config's, where a workflow rule is on. */
  references?: WorkflowSettings["references"];
}

/** The rest is for winding up, so that the verdict is out before the host gives up on it. */
const SHARE_OF_HOSTS_WAIT = 0.8;

/** One event in one worktree, on its way through the config, the features and the session's records. */
export class HookCall {
  readonly #event: HookEvent;
  readonly #surroundings: Surroundings;
  readonly #place: Omit<HookContext, "config">;
  readonly #tracker: TurnTracker;
  /** What kept a gate from doing its job. */
  readonly #failures: Failure[] = [];
  /** Said whatever the verdict is. */
  readonly #notices: Answer[] = [];
  #hasObserverFailed = false;

  constructor(event: HookEvent, surroundings: Surroundings) {
    const { root, can, adapter, env, now } = surroundings;
    const home = findHome(env);
    const stateHome = findStateHome(env, home);
    const project = projectRecords(stateHome, root);
    const session = surroundings.session ?? sessionRecords(project, event.sessionId);
    this.#tracker = new TurnTracker(event, session, root);
    this.#event = this.#tracker.event;
    this.#surroundings = surroundings;
    const { turn } = this.#tracker;
    this.#place = {
      root,
      can,
      adapter,
      turn,
      wasApproved: false,
      env,
      home,
      now,
      stateHome,
      projectRecords: project,
      sessionRecords: session,
    };
  }

  async answer(features: readonly Feature[]): Promise<Answer> {
    const trust = await this.#loadConfig();
    const context = { ...this.#place, config: this.#fitted(trust?.config ?? toConfig(null)) };
    const answers: (Answer | undefined)[] = [];
    for (const feature of await this.#withOptedIn(features, context.config)) {
      // With no valid config there are no rules to gate by, and that failure is the verdict.
      if (trust) answers.push(await this.#gate(feature, context));
      if (!feature.observers?.[this.#event.kind]) continue;
      const { verdict, notice } = mergeAnswers([...answers, ...this.#answerFailures(context)]);
      answers.push(await this.#observe(feature, { ...context, verdict, notice }));
    }
    const { servedReply, newInput, ...judged } = mergeAnswers([...answers, ...this.#answerFailures(context)]);
    const answer = this.#settleAsk(judged, context);

    const isSaved = this.#keepRecords(() => {
      this.#tracker.save({
        answer,
        now: context.now,
        trustedConfig: trust?.trusted,
        hasFailed: this.#failures.length > 0,
        hasObserverFailed: this.#hasObserverFailed,
      });
      this.#keepHouse(context);
    });
    // Where no record can be kept, that of a write may be missing too.
    if (this.#event.kind === "stop" && !isSaved && context.turn.wroteAt === null)
      this.#notices.push({ notice: "checkrein: NOT VERIFIED, as it cannot tell whether this turn changed anything." });
    // A refused stop that cannot be remembered would be refused for ever.
    const wouldTrap = this.#event.kind === "stop" && this.#failures.length > 0 && !isSaved;
    let final = wouldTrap ? mergeAnswers(this.#failOpen()) : answer;
    if (isSaved) {
      this.#keepRecords(() => {
        final = announce(final, this.#event, context, judged.verdict?.kind === "block");
      });
    }
    // A call that a person was asked about runs as they saw it.
    const isOpen = (judged.verdict?.kind ?? "inform") === "inform";
    return mergeAnswers([final, isOpen ? { servedReply, newInput } : undefined, ...this.#notices]);
  }

  async #withOptedIn(features: readonly Feature[], config: Config): Promise<Feature[]> {
    const all: Feature[] = [];
    for (const feature of features) {
      try {
        all.push(feature, ...(feature.optIn ? ((await feature.optIn(config)) ?? []) : []));
      } catch (error) {
        this.#failures.push(crash(feature.name, error));
      }
    }
    return all;
  }

  /** The config, within what the host and the caller allow. */
  #fitted(config: Config): Config {
    const { can, repeatWindowMs = config.session.repeatWindowMs } = this.#surroundings;
    const timeoutMs = Math.min(config.stop.timeoutMs, (can.stopTimeoutMs ?? Infinity) * SHARE_OF_HOSTS_WAIT);
    return {
      ...config,
      session: { ...config.session, repeatWindowMs },
      stop: { ...config.stop, timeoutMs },
      ...this.#workflowOf(config),
    };
  }

  #workflowOf({ workflow }: Config): Pick<Config, "workflow"> {
    const { repeatWindowMs, references } = this.#surroundings;
    if (!workflow) return {};
    const window = repeatWindowMs === undefined ? workflow.window : `${repeatWindowMs}ms`;
    return { workflow: { ...workflow, window, references: { ...workflow.references, ...references } } };
  }

  #keepHouse({ now, root, stateHome, projectRecords: project, turn }: HookContext): void {
    const [event, host] = [this.#event, this.#surroundings.adapter?.id];
    if (host && (!("call" in event) || typeof turn.wroteAt !== "number")) noteFiring(project, host, event.kind, now);
    if (event.kind !== "session-start") return;
    dropOldRequests(approvalRecords(stateHome, root), now);
    pruneState(stateHome, now);
  }

  async #loadConfig(): Promise<TrustedConfig | undefined> {
    const event = this.#event;
    const { root, projectRecords: project } = this.#place;
    if (event.kind === "after-tool") {
      this.#keepRecords(() => {
        this.#place.wasApproved = noteApprovedCall(event.call, this.#place);
      });
    }
    try {
      const trust = await trustConfig(root, project, this.#tracker);
      const isTimeToTell = event.kind === "stop" || event.kind === "session-start";
      if (trust.isDisputed && isTimeToTell) this.#notices.push({ notice: UNAPPROVED_NOTICE });
      return trust;
    } catch (error) {
      this.#failures.push(
        hasErrorCode(error, "CHECKREIN_BAD_FILE") ? configFailure(error) : crash("the config", error),
      );
      return undefined;
    }
  }

  async #gate({ name, gates }: Feature, context: HookContext): Promise<Answer | undefined> {
    try {
      return await callHandler(gates, this.#event, context);
    } catch (error) {
      this.#failures.push(crash(name, error));
      return undefined;
    }
  }

  async #observe({ name, observers }: Feature, context: HookContext): Promise<Answer | undefined> {
    try {
      return await callHandler(observers, this.#event, context);
    } catch (error) {
      this.#hasObserverFailed = true;
      return failOpen(crash(name, error), this.#event.kind);
    }
  }

  #answerFailures(context: HookContext): Answer[] {
    if (this.#failures.length === 0) return [];
    const event = this.#event;
    const mustRefuse =
      event.kind === "before-tool"
        ? !event.call.actions.every((action) => isRepairAction(action, policyOptions(context)))
        : event.kind === "stop" && this.#tracker.mayFailClosed;
    return mustRefuse ? this.#failures.map(failClosed) : this.#failOpen();
  }

  #failOpen(): Answer[] {
    return this.#failures.map((failure) => failOpen(failure, this.#event.kind));
  }

  #settleAsk(answer: Answer, context: HookContext): Answer {
    const [event, ask] = [this.#event, answer.verdict];
    if (event.kind !== "before-tool" || ask?.kind !== "ask") return answer;
    // Without records there is no approval, and an ask that the host cannot show must still stop the call.
    const settled: Answer = { ...answer, verdict: context.can.ask ? ask : { ...ask, kind: "block" } };
    this.#keepRecords(() => {
      settled.verdict = settleAsk(ask, event, context);
    });
    return settled;
  }

  /** Returns whether it worked. A folder that cannot be written changes no verdict. */
  #keepRecords(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      const fix = "Make that folder writable, or set CHECKREIN_HOME to one that is.";
      this.#notices.push({
        notice: `checkrein cannot keep its records in ${this.#place.stateHome}: ${describeError(error)}. ${fix}`,
      });
      return false;
    }
  }
}

async function callHandler<Kind extends EventKind>(
  handlers: { [K in EventKind]?: Handler<K> } | undefined,
  event: HookEvent<Kind>,
  context: HookContext,
): Promise<Answer | undefined> {
  const handler: Handler<Kind> | undefined = handlers?.[event.kind];
  return handler?.(event, context);
}
