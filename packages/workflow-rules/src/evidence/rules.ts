// The verdict of some evidence rules on one call.
import {
  clip,
  formatDuration,
  isStronger,
  listSome,
  parseDuration,
  type Level,
  type Prompt,
} from "@checkrein/contracts";
import type { EvidenceRule, WorkflowSettings } from "@checkrein/contracts/workflow";
import { isDocument } from "./documents.js";
import { earnedBy, partsOf } from "./earning.js";
import { gapsIn, type Gap } from "./gaps.js";
import { needsOf } from "./needs.js";
import type { Scene } from "./scene.js";
import { isSelected } from "./selector.js";
import { isWrite, type Target } from "./targets.js";

/** A rule that applies to a call. It is met if it has no gaps. */
export interface Ruling {
  rule: EvidenceRule;
  level: Prompt["kind"];
  gaps: Gap[];
  /** The files or commands that it is about. */
  subjects: string[];
  /** In words, as in "from the last 2m". */
  span: string;
}

const DEFAULT_WINDOW = "2m";

export function windowOf({ window = DEFAULT_WINDOW }: WorkflowSettings): number {
  return parseDuration(window);
}

export function applyRules(
  rules: readonly EvidenceRule[],
  targets: readonly Target[],
  scene: Scene,
  levelOf: (rule: EvidenceRule) => Level,
): Ruling[] {
  return rules.flatMap((rule) => {
    const level = levelOf(rule);
    if (level === "off") return [];
    const selected = targets.filter((one) => isSelected(rule.before, one, scene) && !supplies(one, rule, scene));
    if (selected.length === 0) return [];
    const { freshFrom, span } = freshnessFor(rule, scene);
    // One note is enough for a whole patch.
    const found = (level === "inform" ? selected.slice(0, 1) : selected).map((target) => ({
      target,
      gaps: gapsIn(rule.require, { target, scene, freshFrom }) ?? [],
    }));
    const subjects = found.flatMap(({ target, gaps }) => (gaps.length > 0 ? subjectOf(target, scene) : []));
    const gaps = [...new Map(found.flatMap((one) => one.gaps).map((gap) => [gap.what, gap])).values()];
    return [{ rule, level, gaps, subjects, span }];
  });
}

/** One prompt, which lists all that is missing. A note is left out of a refusal. */
export function promptFor(rulings: readonly Ruling[]): Prompt | undefined {
  const unmet = rulings.filter(({ gaps }) => gaps.length > 0);
  const [first, ...rest] = unmet;
  if (!first) return undefined;
  const lead = rest.reduce((best, one) => (isStronger(one.level, best.level) ? one : best), first);
  const told = unmet.filter(({ level }) => lead.level === "inform" || level !== "inform");
  const subjects = listSome([...new Set(told.flatMap((ruling) => ruling.subjects))]);
  const lines = told.flatMap(({ rule, gaps, span }) => [
    `${rule.id}, ${span}:${rule.message ? ` ${rule.message}` : ""}`,
    ...gaps.map(({ what }) => `  - ${what}`),
  ]);
  const steps = new Set(
    told.flatMap(({ gaps }) => gaps.map(({ how }) => `${how.charAt(0).toUpperCase()}${how.slice(1)}.`)),
  );
  const isNote = lead.level === "inform";
  return {
    kind: lead.level,
    title: isNote ? "Worth doing first" : "Evidence needed first",
    reason: [`${isNote ? "Suggested" : "Required"} before ${subjects}:`, ...lines].join("\n"),
    actions: isNote
      ? [...steps]
      : [...steps, "Then make this call again. If a step cannot be done here, stop and tell the user."],
    ruleId: lead.rule.id,
  };
}

/** "Read the index before any other page" must let the index through, and "write a plan first" the plan. */
function supplies(target: Target, { require }: EvidenceRule, scene: Scene): boolean {
  if (isWrite(target))
    return partsOf(require).some(({ document }) => document !== undefined && isDocument(target.file, document));
  const earned = earnedBy([target], undefined, scene.at.settings);
  const leaves = partsOf(require).filter((part) => part.read ?? part.skill ?? part.agent ?? part.tool ?? part.run);
  return leaves.flatMap((leaf) => needsOf(leaf, target, scene)).some(({ isMetBy }) => earned.some(isMetBy));
}

function freshnessFor(
  { id, within = "session", renews }: EvidenceRule,
  scene: Scene,
): { freshFrom: number; span: string } {
  const { entries, at } = scene;
  if (within === "session") return { freshFrom: 0, span: at.pipeline ? "by this agent" : "in this session" };
  if (within === "last-edit") {
    return { freshFrom: entries.findLastIndex(({ kind }) => kind === "edit") + 1, span: "since the last edit" };
  }
  const windowMs = within === "window" ? windowOf(at.settings) : parseDuration(within);
  const renewals = renews ? entries.filter(({ kind, name }) => kind === "renewal" && name === id) : [];
  const start = renewals.reduceRight((since, { at: then }) => (since - then <= windowMs ? then : since), at.now);
  const freshFrom = entries.findLastIndex((entry) => entry.at < start - windowMs) + 1;
  return { freshFrom, span: `within ${formatDuration(windowMs)}` };
}

function subjectOf(target: Target, scene: Scene): string {
  const { tool, file, command } = target;
  if (command !== undefined) return `running \`${clip(command, 80)}\``;
  if (file === undefined) return `calling ${tool}`;
  return `${isWrite(target) ? "changing" : "reading"} ${clip(scene.shown(file), 200)}`;
}
