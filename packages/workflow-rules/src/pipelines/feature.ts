// Staged rules for one kind of sub-agent. Its state is its entries in the session's log, which agents cannot edit.
import { launchedAgentOf } from "@checkrein/adapters-core";
import {
  isStronger,
  mergeAnswers,
  type Answer,
  type Feature,
  type HookContext,
  type HookEvent,
} from "@checkrein/contracts";
import { matcherFor } from "@checkrein/contracts/globs";
import { regexOf, type Pipeline } from "@checkrein/contracts/workflow";
import { idOf } from "../evidence/log.js";
import { Witness } from "../evidence/recording.js";
import { applyRules, promptFor } from "../evidence/rules.js";
import { Scene } from "../evidence/scene.js";
import { isWrite, type Target } from "../evidence/targets.js";
import { agentNameOf, isNamed, listOf } from "../names.js";
import type { Services } from "../services.js";
import { levelOf, settingsOf } from "../settings.js";
import { archive, pruneArchive } from "./archive.js";
import { start } from "./start.js";

export function pipelineFeature(services: Services): Feature {
  /** Runs `work` for each pipeline that the event's sub-agent is in. */
  const inPipelines =
    <Event extends HookEvent>(work: (visit: Visit<Event>) => Answer | undefined) =>
    (event: Event, context: HookContext): Answer | undefined => {
      const pipelines = event.agentId === undefined ? [] : pipelinesFor(event.agentType, context);
      if (pipelines.length === 0) return undefined;
      const witness = new Witness(event, context, services);
      return mergeAnswers(
        pipelines.map((pipeline) => {
          // Also for a host that did not report the start.
          start(pipeline, event, witness);
          const look = (): Scene => new Scene({ ...witness.circumstances, pipeline });
          return work({ event, context, witness, pipeline, look });
        }),
      );
    };

  return {
    name: "the pipelines",
    gates: { "before-tool": inPipelines(judge) },
    observers: {
      "before-tool"(event, context) {
        if (context.verdict?.kind !== "block") noteLaunches(event, context, services);
        return undefined;
      },
      "agent-start": inPipelines(introduce),
      "after-tool": inPipelines(review),
      "agent-stop": inPipelines(({ context, pipeline, look }) => {
        archive(pipeline, look(), context);
        return undefined;
      }),
      "session-start"(_, context) {
        pruneArchive(context);
        return undefined;
      },
    },
  };
}

interface Visit<Event> {
  event: Event;
  context: HookContext;
  witness: Witness;
  pipeline: Pipeline;
  /** The agent's own evidence, as it stands now. */
  look: () => Scene;
}

function pipelinesFor(type: string | undefined, { config }: HookContext): Pipeline[] {
  if (!type) return [];
  const { pipelines = [] } = settingsOf(config);
  return pipelines.filter(
    ({ id, agent }) => isNamed(agentNameOf(type), agent) && levelOf(config, id, "block") !== "off",
  );
}

/** The start of a sub-agent does not come with its prompt, so the variants that the prompt asks for are kept. */
function noteLaunches(event: HookEvent<"before-tool">, context: HookContext, services: Services): void {
  for (const { type, prompt } of event.call.actions.flatMap((action) => launchedAgentOf(action) ?? [])) {
    const variants = pipelinesFor(type, context).flatMap((pipeline) => pipeline.variants ?? []);
    if (variants.length === 0) continue;
    const tags = variants.flatMap((one) => (one.prompt && regexOf(one.prompt).test(prompt) ? one.name : []));
    new Witness(event, context, services).add([
      { kind: "launch", name: agentNameOf(type), call: idOf(event.call), tags },
    ]);
  }
}

function introduce({ pipeline: { id, stages }, look }: Visit<HookEvent<"agent-start">>): Answer {
  const { variant } = look();
  const order = stages.map(({ name }) => name).join(", then ");
  return { context: `You work in the pipeline ${id}${variant ? `, as "${variant}"` : ""}. Its stages are: ${order}.` };
}

function judge({ event, context: { config }, witness, pipeline, look }: Visit<HookEvent<"before-tool">>): Answer {
  const targets = witness.targetsIn(event.call);
  const level = levelOf(config, pipeline.id, "block");
  const rule = (): Answer["verdict"] =>
    promptFor(applyRules(pipeline.rules, targets, look(), (one) => levelOf(config, one.id, one.level ?? level)));
  const stray = strayWrite(pipeline, targets, look());
  const first = rule();
  const verdict = first && witness.harvest() ? rule() : first;
  if (stray === undefined || level === "off") return { verdict };
  const reason = `${pipeline.id}: this agent may write only ${listOf(pipeline.writes).join(", ")}, and not ${stray}.`;
  const actions = ["Leave that file to the lead, and say in your reply what it needs."];
  const aboutStray = { kind: level, title: "Not this agent's file", reason, actions, ruleId: pipeline.id };
  return { verdict: verdict && isStronger(verdict.kind, level) ? verdict : aboutStray };
}

function strayWrite({ writes }: Pipeline, targets: readonly Target[], scene: Scene): string | undefined {
  const files = targets.filter(isWrite).flatMap(({ file }) => scene.relative(file) ?? []);
  return writes && files.length > 0 ? files.find((file) => !matcherFor(writes)(file)) : undefined;
}

function review({ event, witness, pipeline, look }: Visit<HookEvent<"after-tool">>): Answer | undefined {
  if (event.hasFailed) return undefined;
  const scene = look();
  const lines = witness.targetsIn(event.call).flatMap((target) => {
    const file = isWrite(target) ? scene.relative(target.file) : undefined;
    if (file === undefined) return [];
    return (pipeline.notes ?? [])
      .filter(
        ({ pattern, paths }) =>
          regexOf(pattern).test(target.content ?? "") && (!paths || matcherFor(listOf(paths))(file)),
      )
      .map(({ message }) => `  - ${file}: ${message}`);
  });
  return lines.length > 0 ? { context: [`Notes from ${pipeline.id}:`, ...new Set(lines)].join("\n") } : undefined;
}
