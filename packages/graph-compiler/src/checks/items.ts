// Discovery, reducers and lessons: all that picks items apart by their fields.
import { quote } from "../diagnostics.js";
import { typesOf } from "../engine/schemas.js";
import type { DraftNode } from "./draft.js";
import { requireFields } from "./references.js";

const ITEMS = "the items";

export function checkDiscovery(node: DraftNode): void {
  const { repeat } = node.ir;
  if (node.has("repeat") && !node.has("verifyOver"))
    node.report("E11", "repeat", "Discovery has no items to collect.", `Name the contract's list in "verifyOver".`);
  if (!repeat) return;
  if (repeat.untilDryRounds > repeat.maxRounds)
    node.report(
      "E11",
      ["repeat", "untilDryRounds"],
      "It needs more dry rounds than it may run.",
      `Raise "maxRounds" to ${repeat.untilDryRounds + 3}.`,
    );
  requireFields(node, "E11", ["repeat", "dedupeBy"], repeat.dedupeBy, node.itemFields, ITEMS);
}

export function checkReducer(node: DraftNode): void {
  for (const key of Object.keys(node.ir).filter((one) => !["id", "phase", "reduce"].includes(one)))
    node.report("E12", key, `A reducer is plain code, so ${quote(key)} means nothing to it.`, "Take that out.");
  if (!node.ir.reduce) return;
  const { from, over, dedupeBy = [], sortBy, order, topK } = node.ir.reduce;
  if (dedupeBy.length === 0 && (sortBy ?? topK ?? order) === undefined)
    node.report("E12", "reduce", "It does nothing.", 'Add "dedupeBy" or "sortBy".');
  for (const [key, value] of Object.entries({ order, topK })) {
    if (value !== undefined && sortBy === undefined)
      node.report("E13", ["reduce", key], `"${key}" needs an order to go by.`, 'Add "sortBy".');
  }

  const source = node.earlier(from);
  if (!source) return;
  const field = over === undefined ? undefined : node.fields?.get(over);
  if (source.shape === "items") {
    if (over !== undefined)
      node.report(
        "E12",
        ["reduce", "over"],
        `The result of ${quote(from)} is a flat list already.`,
        'Take "over" out.',
      );
  } else if (over === undefined) {
    node.report(
      "E12",
      "reduce",
      `${quote(from)} gives whole answers, not items.`,
      `Name the contract's list in "over".`,
    );
  } else if (field && !typesOf(field).includes("array")) {
    node.report("E12", ["reduce", "over"], `${quote(over)} is not a list.`, "Name a field that is one.");
    return;
  } else {
    requireFields(node, "E12", ["reduce", "over"], [over], node.fields, node.contract ?? "");
  }
  requireFields(node, "E13", ["reduce", "dedupeBy"], dedupeBy, node.itemFields, ITEMS);
  requireFields(node, "E13", ["reduce", "sortBy"], sortBy === undefined ? [] : [sortBy], node.itemFields, ITEMS);
}

export function checkMemory(node: DraftNode): void {
  if (!node.ir.memory) return;
  const { seed, emit, key, classBy, priors } = node.ir.memory;
  const rule = (isBroken: boolean, code: "E19" | "E20", field: string, message: string, fix: string): void => {
    if (isBroken) node.report(code, ["memory", field], message, fix);
  };
  const [seeds, emits, repeats] = [seed !== undefined, emit !== undefined, node.has("repeat")];
  rule(!seeds && !emits, "E19", "seed", "It neither reads nor files lessons.", 'Give "seed" or "emit" a tag.');
  rule(
    seeds && !repeats,
    "E19",
    "seed",
    "Lessons reach a finder through {{seen}}, which only discovery has.",
    'Add "repeat", or take "seed" out.',
  );
  rule(
    priors === true && !(seeds && node.isRefuting),
    "E19",
    "priors",
    "Priors are earlier kills, for refuters.",
    'Add both "seed" and a refuting tier.',
  );
  rule(
    emits && !(node.isRefuting && node.has("verifyOver")),
    "E20",
    "emit",
    "Only items that refuters have judged are filed.",
    'Add a refuting tier and "verifyOver".',
  );
  rule(
    emits && node.itemFields?.has("claim") === false,
    "E20",
    "emit",
    'The items have no "claim" to file.',
    'Use a contract whose items have one, such as "FindingsV1".',
  );
  rule(
    emits && classBy === undefined,
    "E20",
    "classBy",
    "It does not say what kind of defect a lesson is.",
    'Set "classBy" to a list of fields, or to null for no class.',
  );
  rule(
    !emits && classBy !== undefined,
    "E20",
    "classBy",
    "It files nothing to give a class to.",
    'Add "emit", or take "classBy" out.',
  );
  rule(repeats && key !== undefined, "E20", "key", 'Discovery keys its items by "dedupeBy".', 'Take "key" out.');
  rule(
    emits && !repeats && key === undefined,
    "E20",
    "key",
    "A lesson needs an identity.",
    'Set "key" to a list of fields.',
  );
  requireFields(node, "E20", ["memory", "key"], key ?? [], node.itemFields, ITEMS);
  requireFields(node, "E20", ["memory", "classBy"], classBy ?? [], node.itemFields, ITEMS);
}
