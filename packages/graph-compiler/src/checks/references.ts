// Each name in a node must stand for something.
import { quote, suggest, type Diagnostic, type Path } from "../diagnostics.js";
import { own } from "../engine/json.js";
import type { JsonSchema } from "../plan.js";
import { BUILT_IN_CONTRACTS, type Draft, type DraftNode } from "./draft.js";

export function checkReferences(node: DraftNode): void {
  const { id, contract, role, foreach, after, verifies, reduce } = node.ir;
  const { draft } = node;
  if (node.earlier(id)) node.report("E2", "id", "An earlier node has this id.", "Give each node its own.");
  if (node.kind !== "reduce" && node.has("id")) {
    if (!node.has("prompt"))
      node.report("E2", "prompt", '"prompt" is missing.', "Add it, with all the context that the node needs.");
    if (!node.has("contract"))
      node.report("E2", "contract", '"contract" is missing.', 'Name the schema of its answer, such as "FindingsV1".');
  }
  if (contract !== undefined && !draft.schemaOf(contract))
    node.report(
      "E3",
      "contract",
      `There is no contract ${quote(contract)}.`,
      `${suggest(contract, BUILT_IN_CONTRACTS, "")} Your own go in .checkrein/contracts/<Name>.schema.json.`,
    );
  for (const [key, table, name] of [
    ["role", "roles", role],
    ["foreach", "lists", foreach],
  ] as const) {
    if (name !== undefined && !draft.isWritten([table, name]))
      node.report(
        "E3",
        key,
        `${quote(name)} is not in "${table}".`,
        suggest(name, Object.keys(draft.ir[table] ?? {}), `Add it to "${table}".`),
      );
  }
  for (const [path, name] of [
    [["after"], after],
    [["verifies"], verifies],
    [["reduce", "from"], reduce?.from],
  ] as const) {
    if (name === undefined || node.earlier(name) || (name === id && path[0] === "verifies")) continue;
    const isLater = draft.nodes.some((other) => other.id === name && other !== node);
    const fix = isLater
      ? "Move that node up: nodes run in the order written."
      : suggest(
          name,
          node.earlierNodes.map((other) => other.id),
          "Put a node before this one.",
        );
    node.report("E3", path, `${quote(name)} is not an earlier node.`, fix);
  }
}

export function checkAgent(node: DraftNode): void {
  const { agentType } = node.binding;
  const { agent: find } = node.draft.surroundings;
  if (node.kind !== "agent" || agentType === undefined || !find) return;
  const [agent, at] = [find(agentType), node.has("agentType") ? "agentType" : "role"];
  if (!agent) {
    node.report(
      "W1",
      at,
      `The agent ${quote(agentType)} was not found, and a wrong name fails only after the nodes before it are paid for.`,
      "Check the name. Only the Workflow tool can use another plugin's agent.",
    );
  } else if (agent.contract !== undefined && node.contract !== undefined && agent.contract !== node.contract) {
    const fix =
      agent.contract === "prose"
        ? "Use an agent that answers in JSON."
        : `Make the contract ${quote(agent.contract)}, or use another agent.`;
    node.report("E10", at, `The agent ${quote(agentType)} answers in ${agent.contract}, not ${node.contract}.`, fix);
  }
}

export function checkHosts({ ir, nodes, surroundings: { hosts }, report }: Draft): void {
  const named: [Path, string | undefined][] = [
    [["defaults"], ir.defaults?.host],
    ...Object.entries(ir.roles ?? {}).map(([name, { host }]): [Path, string | undefined] => [["roles", name], host]),
    ...nodes.map(({ index, ir: { host } }): [Path, string | undefined] => [["nodes", index], host]),
  ];
  for (const [path, host] of named) {
    if (hosts && host !== undefined && !own(hosts, host))
      report(
        "E2",
        [...path, "host"],
        `${quote(host)} is not a host that can be driven.`,
        suggest(host, [...new Set(Object.values(hosts))], "Take it out."),
      );
  }
}

/** Reports each of `names` that is not one of the fields. It says nothing where those are unknown. */
export function requireFields(
  node: DraftNode,
  code: Diagnostic["code"],
  at: Path,
  names: readonly string[],
  fields: ReadonlyMap<string, JsonSchema> | undefined,
  whose: string,
): void {
  for (const name of names) {
    if (fields && !fields.has(name))
      node.report(
        code,
        at,
        `${quote(name)} is not a field of ${whose}.`,
        suggest(name, [...fields.keys()], "None are declared, so use a list of objects."),
      );
  }
}

export function checkArgumentNames({ ir, report }: Draft): void {
  for (const name of [...(ir.requiredArgs ?? []), ...Object.keys(ir.argDefaults ?? {})].filter((one) =>
    one.startsWith("_"),
  ))
    report(
      "E2",
      [ir.requiredArgs?.includes(name) ? "requiredArgs" : "argDefaults"],
      `${quote(name)} starts with "_", which marks checkrein's own arguments.`,
      "Rename it.",
    );
}
