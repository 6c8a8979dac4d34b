// A program that runs the campaign of its folder with agents that answer at once, and prints what each call cost.
import { parseConfig } from "@checkrein/contracts/config";
import { loadCampaign, runCampaign, type RunOptions } from "@checkrein/graph-runner";

const [root, config] = [process.cwd(), parseConfig(undefined)];
const { plan, diagnostics } = loadCampaign(root, { config });
if (!plan) throw new Error(JSON.stringify(diagnostics.find(({ severity }) => severity === "error")));

const driver: RunOptions["driver"] = {
  id: "instant",
  name: "An instant agent",
  can: { interrupts: false, resume: false, usage: false, cost: false },
  run({ env = {} }) {
    const [file, text] = [env.CHECKREIN_GRAPH_LABEL, "Two writers that start at the same time lose an update."];
    const findings = [{ file, line: 1, claim: text, failure_path: text, severity: "LOW" }];
    const output = env.CHECKREIN_GRAPH_CONTRACT === "VerdictV1" ? { refuted: false, reason: text } : { findings };
    return Promise.resolve({ ending: "done", text: "", output, exit: 0, durationMs: 0 });
  },
};

const start = performance.now();
const { record } = await runCampaign({ root, plan, config, driver });
const msPerCall = (performance.now() - start) / plan.planned;
if (record.outcome !== "COMPLETE" || record.summary.spawned !== plan.planned)
  throw new Error(`${record.outcome} after ${record.summary.spawned ?? 0} calls`);
console.log(msPerCall);
