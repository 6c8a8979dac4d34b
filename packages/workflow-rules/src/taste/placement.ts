// Rules about what must not, or must, be in some files. Each fires only on what a change brings.
import path from "node:path";
import type { Prompt } from "@checkrein/contracts";
import { matcherFor } from "@checkrein/contracts/globs";
import type { PlacementRule } from "@checkrein/contracts/workflow";
import { nearestDependencies } from "@checkrein/policy-core/frameworks";
import { listOf } from "../names.js";
import { settingsOf } from "../settings.js";
import { applyRule, type TasteCall } from "./call.js";
import type { FileChange } from "./file-change.js";
import { foreignImportsIn } from "./modules.js";
import type { CodeText } from "./outline/code-text.js";
import { addedTo, type Spot } from "./outline/outline.js";
import { describePattern, matchesIn } from "./patterns.js";

export function judgePlacement(change: FileChange, call: TasteCall): Prompt[] {
  return (settingsOf(call.config).placement ?? []).flatMap((rule) =>
    applyRule(
      call.config,
      rule.id,
      () => {
        const reason = breachOf(rule, change, call);
        return reason === undefined ? undefined : { title: titleOf(rule), reason, actions: [rule.message] };
      },
      rule.level ?? "block",
    ),
  );
}

function titleOf({ generated, require: required }: PlacementRule): string {
  if (generated) return "Generated file";
  return required ? "Required code is missing" : "Code in the wrong place";
}

function breachOf(rule: PlacementRule, change: FileChange, { root, isStaged }: TasteCall): string | undefined {
  const covers = matcherFor(listOf(rule.paths));
  const { file, formerFile } = change;
  if (!covers(file) || !hasDependency(rule, path.join(root, file))) return undefined;
  // What the generator wrote is committed like any other file.
  if (rule.generated) return isStaged ? undefined : `${file} is generated, so an edit to it would be lost.`;

  const { before, after, isWhole } = change.code();
  if (rule.require && !isWhole) return undefined;
  const faults = faultsIn(after, rule);
  if (faults.length === 0) return undefined;
  const old = covers(formerFile) && change.texts().before !== undefined ? faultsIn(before, rule) : [];
  // A file that lacked something before is no worse for having one more reason to need it.
  const [first] = rule.require && old.length > 0 ? [] : addedTo(old, faults);
  return first && `${after.placeOf(first.at)} ${first.name}.`;
}

function hasDependency({ dependencies }: PlacementRule, file: string): boolean {
  if (!dependencies) return true;
  const known = nearestDependencies(path.dirname(file));
  return dependencies.some((name) => known.has(name));
}

/** Each name completes a sentence that starts with the file. */
function faultsIn(source: CodeText, { forbid, require: required = [], when, isolate }: PlacementRule): Spot[] {
  if (isolate) return foreignImportsIn(source, isolate);
  if (forbid)
    return matchesIn(source, forbid).map(({ name, at }) => ({ name: `${name}, which does not belong there`, at }));
  const causes = when && matchesIn(source, when);
  if (causes?.length === 0 || matchesIn(source, required).length > 0) return [];
  const lack = `has no ${required.map(describePattern).join(" and no ")}`;
  return causes?.map(({ name, at }) => ({ name: `${name}, but ${lack}`, at })) ?? [{ name: lack, at: 0 }];
}
