// A step that only a person or another party can take.
import type { ParkedNode } from "../plan.js";
import { faultsIn } from "./conform.js";
import { hashOf, own } from "./json.js";
import { advisorPrompt, fill } from "./prompts.js";
import type { Run } from "./run-state.js";
import { haltOn, noteDoubts } from "./verdicts.js";

/** Returns the proof of a node that is released, and otherwise null. */
export async function park(node: ParkedNode, run: Run): Promise<unknown> {
  const { id, actor, contract, wake } = node;
  const instructions = fill(node.instructions, node, run);
  const request = hashOf(
    JSON.stringify([
      run.plan.campaign,
      id,
      contract,
      instructions,
      fill(node.prompt, node, run),
      run.results.get(node.verifies ?? ""),
    ]),
  );

  const release = own(run.launch.releases, id);
  const [fault] =
    (release?.request ?? request) === request
      ? faultsIn(release?.proof, contract, run.plan.schemas)
      : ["it answers another request"];
  if (release && !fault) {
    run.note(id, "RELEASED", "Its proof was given.");
    haltOn([release.proof], node, run);
    noteDoubts([release.proof], node, run);
    return release.proof;
  }
  if (release) run.log(`${id}: its release does not count, as ${fault ?? ""}.`);

  const prompt = advisorPrompt(node, instructions, run);
  const [advice] = await run.ask(node, [
    { role: "advisor", label: `${id}:advice`, prompt, contract: "DecisionV1", binding: { effort: "medium" } },
  ]);
  if (advice?.kind === "answered") run.recommendations.set(id, advice.answer);
  run.gathered.requests.push({
    node: id,
    actor,
    instructions,
    contract,
    schema: own(run.plan.schemas, contract) ?? {},
    request,
  });
  if (wake) run.gathered.waits.push({ node: id, ...wake });
  const lack =
    advice?.kind === "answered"
      ? ""
      : ` There is no advice, as ${advice?.kind === "dead" ? "the advisor gave none" : "the budget declined the advisor"}.`;
  run.note(id, "BLOCKED", `It waits for a ${actor === "human" ? "person" : "third party"}.${lack}`);
  return null;
}
