import { isStronger, mergeAnswers, type Answer, type Feature, type HookContext } from "@checkrein/contracts";
import { hasErrorCode } from "@checkrein/workspace";
import { EXTENSIONS_RULE } from "../config.js";
import type { Compiler } from "../extensions/build.js";
import { UNAPPROVED_EXTENSION_NOTICE, buildInForce, loadCompiler, type BuildOptions } from "../extensions/trust.js";
import { failOpen } from "../failure.js";
import { droppedSecretsNotice, secretsInForce } from "../secrets.js";
import { SnapshotStore } from "../undo/store.js";
import { loadWorkflow, type WorkflowOptions } from "../workflow.js";
import { judgeCall } from "./before-call.js";
import { takeExpectation } from "./expected-calls.js";
import { ProjectPolicy } from "./policy.js";
import { claimFiles } from "./session-files.js";

export interface GuardsOptions extends Partial<WorkflowOptions> {
  /** Called when an extension has changed. For a bundle in which `import()` does not work. */
  loadCompiler: () => Promise<Compiler>;
}

/** Judges every action of a tool call before it runs, and saves what the call could discard. */
export function createGuards(options: GuardsOptions): Feature {
  const buildOptions = ({ root, projectRecords, config, turn }: HookContext): BuildOptions => ({
    ...options,
    root,
    project: projectRecords,
    suspectSince: turn.isStarting ? undefined : (turn.wroteAt ?? undefined),
    trustsDisk: !isStronger(config.rules[EXTENSIONS_RULE] ?? "ask", "inform"),
  });
  const policyOf = (context: HookContext): Promise<ProjectPolicy> =>
    ProjectPolicy.load(
      context,
      { loadWorkflow, ...options, ...buildOptions(context) },
      () => secretsInForce(context.root, context.sessionRecords).secrets,
    );

  return {
    name: "guards",
    gates: {
      async "before-tool"(event, context) {
        const startedAt = Date.now();
        return judgeCall(event, await policyOf(context), context, startedAt);
      },
    },
    observers: {
      async "session-start"(_, context) {
        new SnapshotStore(context.projectRecords).prune(context.now);
        const failures = (await policyOf(context)).failures.map((failure) => failOpen(failure, "session-start"));
        return mergeAnswers([...failures, ...(await reviewRules(context, buildOptions(context)))]);
      },
      async prompt(_, context) {
        await reviewRules(context, buildOptions(context));
        return undefined;
      },
      async "after-tool"({ call }, context) {
        const { snapshotId, claimedFiles = [], coversExtensions } = takeExpectation(call, context.sessionRecords) ?? {};
        if (snapshotId !== undefined) new SnapshotStore(context.projectRecords).markAsRun(snapshotId);
        claimFiles(claimedFiles, context.sessionRecords);
        const isApproved = coversExtensions === true && context.wasApproved;
        await reviewRules(context, { ...buildOptions(context), ...(isApproved && { trustsDisk: true }) });
        return undefined;
      },
      stop: async (_, context) => mergeAnswers(await reviewRules(context, buildOptions(context))),
    },
  };
}

export const guards: Feature = /* @__PURE__ */ createGuards({ loadCompiler });

/** Notes the extensions and the manifest while it is still known who changed them. Returns what the human should hear. */
async function reviewRules({ root, config, sessionRecords }: HookContext, build: BuildOptions): Promise<Answer[]> {
  const notices: string[] = [];
  for (const name of config.extensions) {
    const { isDisputed } = await buildInForce(name, build);
    if (isDisputed) notices.push(`checkrein: the extension ${name} ${UNAPPROVED_EXTENSION_NOTICE}`);
  }
  try {
    const { dropped } = secretsInForce(root, sessionRecords);
    if (dropped.length > 0) notices.push(droppedSecretsNotice(dropped));
  } catch (error) {
    // An invalid manifest is reported by every call that it refuses.
    if (!hasErrorCode(error, "CHECKREIN_BAD_FILE", "EACCES")) throw error;
  }
  return notices.map((notice) => ({ notice }));
}
