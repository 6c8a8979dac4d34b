// Each token must have a value, and each edge must carry data.
import { quote, suggest } from "../diagnostics.js";
import { fieldOf, own } from "../engine/json.js";
import type { Token } from "../plan.js";
import type { DraftNode } from "./draft.js";

type Fault = [message: string, fix: string] | undefined;

const ALL_TOKENS = "Use A.<name>, campaign, item, item.<field>, i, prev, prev.<field>, seen or decisions.<id>.";

export function checkTokens(node: DraftNode): void {
  for (const { written, token, path } of node.tokens) {
    const isDeep = /^(?:prev|item|A)[.[]./.test(written);
    const [message, fix] =
      (token
        ? faultIn(token, node)
        : isDeep
          ? ["is nested or indexed", "Take one field, or the whole value."]
          : ["is not a token", ALL_TOKENS]) ?? [];
    if (message && fix) node.report("E5", path, `{{${written}}} ${message}.`, fix);
  }
  const usesPrev = node.tokens.some(({ written }) => /^prev(?:$|[.[])/.test(written));
  if (usesPrev && !node.has("after"))
    node.report("E4", "prompt", 'It uses {{prev}}, but has no "after".', "Name the node whose result that is.");
  if (!usesPrev && node.has("after") && node.ir.prompt !== undefined)
    node.report(
      "E4",
      "after",
      'It has "after", but never uses {{prev}}.',
      'Use the result in the prompt, or take "after" out: nodes already run in order.',
    );
}

function faultIn({ of, name }: Token, node: DraftNode): Fault {
  if (of === "arg") return faultInArgument(name ?? "", node);
  if (of === "prev") return name === undefined ? undefined : faultInField(name, node.earlier(node.ir.after));
  if (of === "seen") return node.has("repeat") ? undefined : ['needs "repeat"', "Add that, or take the token out."];
  if (of === "decision")
    return node.ir.honors?.includes(name ?? "")
      ? undefined
      : ['names a decision that is not in "honors"', "Add it there."];
  if (of === "campaign") return undefined;
  if (!node.has("foreach")) return ['needs "foreach"', "Add that, or take the token out."];
  const lacking =
    own(node.draft.ir.lists, node.ir.foreach)?.findIndex(
      (entry) => name !== undefined && fieldOf(entry, name) === undefined,
    ) ?? -1;
  return lacking < 0 ? undefined : [`has no value in entry ${lacking} of the list`, "Give every entry that field."];
}

function faultInArgument(name: string, { draft }: DraftNode): Fault {
  const declared = [...(draft.ir.requiredArgs ?? []), ...Object.keys(draft.ir.argDefaults ?? {})];
  const isUnknown = (["requiredArgs", "argDefaults"] as const).some((key) => draft.isWritten([key]) && !draft.ir[key]);
  return declared.includes(name) || isUnknown
    ? undefined
    : ["is not a declared argument", `Add ${quote(name)} to "requiredArgs" or "argDefaults".`];
}

function faultInField(name: string, source: DraftNode | undefined): Fault {
  if (source && source.shape !== "object")
    return [`takes a field of ${quote(source.id)}, whose result is a list`, "Use {{prev}}."];
  const fields = source?.fields;
  return fields && !fields.has(name)
    ? [`is not a field of ${source.contract ?? ""}`, suggest(name, [...fields.keys()], "Use {{prev}}.")]
    : undefined;
}
