// Text that a project wants said at certain moments. It never refuses anything.
import { clip, listSome, type Answer, type Feature, type HookContext, type HookEvent } from "@checkrein/contracts";
import { regexOf, type Reminder } from "@checkrein/contracts/workflow";
import { isCodeFile } from "../code-files.js";
import type { Services } from "../services.js";
import { levelOf, settingsOf } from "../settings.js";
import type { Entry } from "./log.js";
import { Witness } from "./recording.js";
import { Scene } from "./scene.js";
import { isWrite } from "./targets.js";

const IDLE_PAUSE_MS = 30_000;

export function reminderFeature(services: Services): Feature {
  const say = (
    at: Reminder["at"],
    event: HookEvent,
    context: HookContext,
    isWanted: Wanted = () => true,
  ): string | undefined => {
    const { config } = context;
    const due = (settingsOf(config).reminders ?? []).filter(
      (one) => one.at === at && levelOf(config, one.id, "inform") !== "off",
    );
    if (due.length === 0) return undefined;
    const witness = new Witness(event, context, services);
    const scene = new Scene(witness.circumstances);
    const texts = due.filter((one) => isWanted(one, scene, witness)).map(({ message }) => fill(message, at, scene));
    return services.fitToBudget(texts.filter(Boolean).join("\n")) || undefined;
  };
  const toModel = (text: string | undefined): Answer | undefined => (text ? { context: text } : undefined);

  return {
    name: "the reminders",
    observers: {
      prompt: (event, context) =>
        toModel(
          say(
            "prompt",
            event,
            context,
            ({ prompt }) => !event.isAutomatic && (!prompt || regexOf(prompt).test(event.text)),
          ),
        ),
      "after-tool"(event, context) {
        if (event.hasFailed || !event.call.canWrite || event.agentId !== undefined) return undefined;
        const isFirstEdit: Wanted = ({ id }, scene, witness) =>
          witness.targetsIn(event.call).some((target) => isWrite(target) && isCode(target.file, scene)) &&
          services.isDue(context, `reminder-${id.replace(/\W/g, "-")}-${turnOf(scene)}`, Infinity);
        return toModel(say("edit", event, context, isFirstEdit));
      },
      "agent-start": (event, context) => toModel(say("agent-start", event, context)),
      "agent-stop"(event, context) {
        const text = say("agent-stop", event, context);
        return text ? { notice: `checkrein: ${text}` } : undefined;
      },
      "teammate-idle"(event, context) {
        const text = say("teammate-idle", event, context, () =>
          services.isDue(context, "reminder-idle", IDLE_PAUSE_MS),
        );
        return text ? { context: text, notice: `checkrein: ${text}` } : undefined;
      },
    },
  };
}

type Wanted = (reminder: Reminder, scene: Scene, witness: Witness) => boolean;

function turnOf({ entries }: Scene): number {
  return entries.filter(({ kind }) => kind === "prompt").length;
}

function isCode(file: string, scene: Scene): boolean {
  return isCodeFile(scene.relative(file) ?? "", scene.at.settings);
}

function fill(message: string, at: Reminder["at"], scene: Scene): string {
  const { entries } = scene;
  // At its stop, a sub-agent answers for its own edits alone.
  const edits = entries.filter(
    ({ kind, name, agentId }) =>
      kind === "edit" && isCode(name, scene) && (at !== "agent-stop" || agentId === scene.at.agent?.id),
  );
  const receipt = entries.findLastIndex(({ kind }) => kind === "receipt");
  const isTested = entries[receipt]?.tags?.[0] === "pass";
  const names = (some: readonly Entry[]): string =>
    listSome([...new Set(some.map(({ name }) => scene.shown(name)))], 10);
  const values = new Map([
    ["files", (): string => names(edits)],
    ["untested", (): string => names(edits.filter((edit) => !isTested || entries.indexOf(edit) > receipt))],
    ["task", (): string => taskInProgress(entries)],
    [
      "consulted",
      (): string => names(entries.filter(({ kind, name }) => kind === "tool" && /^(mcp__|Web)/.test(name))),
    ],
  ]);
  const placeholder = /\{(files|untested|task|consulted)\}/g;
  const valueOf = (name = ""): string => values.get(name)?.() ?? "";
  return message
    .split("\n")
    .filter((line) => [...line.matchAll(placeholder)].every(([, name]) => valueOf(name) !== ""))
    .map((line) => line.replace(placeholder, (_, name: string) => valueOf(name)))
    .join("\n");
}

function taskInProgress(entries: readonly Entry[]): string {
  const tasks = new Map<string, { subject: string; isInProgress: boolean }>();
  for (const { name, tags: [id = "", state] = [] } of entries.filter(
    ({ kind, agentId }) => kind === "task" && !agentId,
  )) {
    tasks.set(id, { subject: name || (tasks.get(id)?.subject ?? ""), isInProgress: state === "true" });
  }
  const [id, task] = [...tasks].findLast(([, { isInProgress }]) => isInProgress) ?? [];
  return clip(`${id ? `#${id} ` : ""}${task?.subject ?? ""}`, 200);
}
