// A made-up shop after a day with agents. Every record comes from a hook call, a verb or a campaign's run.
import { randomUUID } from "node:crypto";
import path from "node:path";
import type { AgentDriver } from "@checkrein/adapters-core/driver";
import { loadCampaign, runCampaign } from "@checkrein/graph-runner";
import { loadConfig } from "@checkrein/runtime";
import { createScratch, type Scratch } from "@checkrein/testkit";
import { expect } from "vitest";
import { handleHook } from "../src/handle-hook.js";
import { ANSWERS, node, workFile } from "./graph-project.js";
import { BIN } from "./harness.js";

const MINUTE = 60_000;
const SECRET = "ghp_canary0123456789abcdef";
export const CALL_TOKENS = 21_000;

const CHECK = `const text = require("node:fs").readFileSync("src/cart.js", "utf8");
if (text.includes("broken")) console.log("FAIL " + text);
process.exit(+text.includes("broken"));`;
const TESTS = (names: string[]) =>
  names.map((name) => `it("${name}", () => { expect(total("${name}")).toBe(1); });\n`).join("");

const configWith = (...guards: object[]) => JSON.stringify({ checks: { test: "node check.cjs" }, guards });

/** `tail` is added to each text that a user or an agent chooses. It must hold no newline. */
export async function busyProject(tail = "") {
  const deploys = { id: "team/deploy", program: "deploy", level: "ask", message: `Deploys go through CI.${tail}` };
  const freeze = { id: "team/freeze", paths: "src/prices.js", level: "block", message: "Prices are frozen." };
  const project = createScratch({
    name: `corner-shop${tail.replaceAll("/", "")}`,
    files: {
      "checkrein.config.json": configWith(deploys, freeze),
      "check.cjs": CHECK,
      "src/cart.js": "// sums\n",
      "src/cart.test.js": TESTS(["adds", "rounds"]),
      "src/stock.ts": "export const a: any = b!;\nexport const c: any = d as any;\n",
      "WORK.feature.md": workFile(featureNodes(tail), { campaign: `Add gift cards${tail}` }),
    },
  });
  const cli = (...args: string[]) => project.run("node", [BIN, ...args]);
  expect(cli("ratchet", "baseline", "proof")).toMatchObject({ exit: 0 });
  project.commit();
  await launch(project, "WORK.feature.md", tail);
  project.commit();

  let past = Date.now() - 300 * MINUTE;
  const earlier = () => (past += 4 * MINUTE);
  const comment = tail && ` # ${tail}`;

  const first = await agentIn(project, "claude-code", tail || randomUUID(), earlier);
  await first.write("src/cart.js", "// sums, broken\n");
  await first.run(`brew install jq${comment}`);
  await first.stop();
  await first.write("src/cart.js", "// sums and discounts\n");
  await first.run("brew install libvips");
  await first.attempt(`rm -rf ~${comment}`);
  await first.attempt("touch src/prices.js");
  await first.stop();
  project.write({ "checkrein.config.json": configWith(deploys) });
  await first.say("The freeze is over.");
  for (const command of ["touch src/prices.js", "npm run build", "npm run format", "git add src"])
    await first.run(command);
  await first.stop();

  const second = await agentIn(project, "codex", randomUUID(), earlier);
  await second.confirm("brew install redis");
  await second.write(`src/coupons${tail.replaceAll("/", "")}.js`, "coupons\n");
  await second.write("src/cart.test.js", TESTS(["adds"]));
  await second.stop();
  expect(cli("waive", "test:src/cart.test.js", "--reason", `Rounding moved to the payment service.${tail}`).exit).toBe(
    0,
  );
  await second.write("src/cart.js", "// sums, discounts and coupons\n");
  await second.attempt(`git push --force origin main${comment}`);
  await second.stop();
  project.commit();

  const third = await agentIn(project, "claude-code", randomUUID(), Date.now);
  await third.run("npm install --global wrangler");
  await third.attempt("brew upgrade");
  expect(cli("approve", JSON.parse(cli("approve", "--json").stdout).pending[0].id).exit).toBe(0);
  await third.run("brew upgrade");
  if (tail) await third.run(`GITHUB_TOKEN=${SECRET} deploy${comment}`);
  // The host asks, and the answer is no.
  await third.attempt("git push --force origin draft");
  await third.write("src/cart.js", `// taxes, broken${tail && ` ${SECRET}`}${tail}\n`);
  await third.stop();
  await third.stop();
  return { ...project, cli };
}

/** A session of one host. No command is ever run: the hooks are only told of it. */
async function agentIn(project: Scratch, host: string, id: string, clock: () => number) {
  const send = async (event: string, fields: object = {}) => {
    const payload = { session_id: id, cwd: project.root, hook_event_name: event, ...fields };
    return (await handleHook(host, payload, { cwd: project.root, env: project.env, now: clock() })).stdout;
  };
  const call = async (tool_name: string, tool_input: object, act?: () => void) => {
    const fields = { tool_name, tool_input, tool_use_id: randomUUID() };
    const reply = await send("PreToolUse", fields);
    if (!act) return reply;
    expect(reply).not.toContain('"deny"');
    act();
    return send("PostToolUse", fields);
  };
  const run = (command: string) => call("Bash", { command }, () => undefined);
  const attempt = (command: string) => call("Bash", { command });
  await send("SessionStart", { source: "startup" });
  const say = (prompt?: string) => send("UserPromptSubmit", { prompt });
  await say("Go on.");
  return {
    say,
    run,
    attempt,
    stop: () => send("Stop"),
    write: (file: string, content: string) =>
      call("Write", { file_path: path.join(project.root, file), content }, () => {
        project.write({ [file]: content });
      }),
    async confirm(command: string) {
      await say(/CONFIRM [\da-f]{4}/.exec(await attempt(command))?.[0]);
      await run(command);
    },
  };
}

function featureNodes(tail: string) {
  const after = (id: string) => ({ after: id, prompt: "Go on from {{prev}}." });
  const release = {
    instructions: `Have finance approve the new liability account.${tail}`,
    whyNotAgent: "It takes their signature.",
    proofContract: "HarnessCheckV1",
  };
  return [
    node("design", { contract: "DesignV1" }),
    node("build", { ...after("design"), contract: "SliceV1" }),
    node("gate", {
      ...after("build"),
      independent: true,
      verifies: "build",
      contract: "HarnessCheckV1",
      haltWhen: "exit != 0",
    }),
    node("security", { ...after("build"), onRed: "drop+log" }),
    node("sign-off", { ...after("gate"), actor: "human", contract: "HarnessCheckV1", release }),
    node("announce", after("sign-off")),
  ];
}

/** Its `security` agent dies. */
function launch({ root, env }: Scratch, file: string, tail: string) {
  const answers: Record<string, object> = ANSWERS;
  const driver: AgentDriver = {
    id: "scripted",
    name: "scripted",
    can: { interrupts: false, resume: false, usage: true, cost: true },
    run: ({ env: marks = {} }) =>
      Promise.resolve({
        ending: marks.CHECKREIN_GRAPH_LABEL === "security" ? "error" : "done",
        problem: `it ran out of turns.${tail && ` ${SECRET} `}${tail}`,
        text: "",
        output: answers[marks.CHECKREIN_GRAPH_CONTRACT ?? ""],
        usage: { input: CALL_TOKENS, output: 0, cacheRead: 0, cacheCreation: 0 },
        costUsd: 0.25,
        exit: 0,
        durationMs: 1,
      }),
  };
  const config = loadConfig(root);
  const { plan, diagnostics } = loadCampaign(root, { config, file });
  if (!plan) throw new Error(JSON.stringify(diagnostics));
  return runCampaign({ root, env, config, file, plan, driver });
}
