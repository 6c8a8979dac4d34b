// Trusting a project's hooks for one run. Nothing is written to the user's config, and no other hook gains trust.
import fs from "node:fs";
import type { Payload } from "@checkrein/adapters-core";
import { converse, jsonDialect, objectsIn, type AgentTask, type Launch } from "@checkrein/adapters-core/driver";
import { CheckreinError } from "@checkrein/contracts";
import { codexOverrides, type CodexSettings } from "./overrides.js";

const LISTING_TIMEOUT_MS = 60_000;

/** The arguments that do it. Only Codex knows a hook's hash, so a short-lived app server is asked for them. */
export async function hookTrustArguments(task: AgentTask, program: Omit<Launch, "args">): Promise<string[]> {
  const cwd = fs.realpathSync(task.cwd);
  const trustProject = codexOverrides({ projects: { [cwd]: { trust_level: "trusted" } } });
  let hooks: Payload[] = [];
  const { ending, problem } = await converse(
    { prompt: "", cwd, env: task.env, signal: task.signal, idleTimeoutMs: LISTING_TIMEOUT_MS },
    { ...program, args: ["app-server", ...trustProject] },
    (agent) => {
      const request = (method: string, params: object): void => {
        agent.send(`${JSON.stringify({ id: method, method, params })}\n`);
      };
      return jsonDialect({
        open() {
          request("initialize", { clientInfo: { name: "checkrein", version: "1" } });
        },
        read(message) {
          if (message.raw("id") === "initialize") request("hooks/list", { cwds: [cwd] });
          if (message.raw("id") !== "hooks/list") return true;
          hooks = objectsIn(message.optionalObject("result")?.raw("data")).flatMap((at) => objectsIn(at.raw("hooks")));
          agent.finish();
          return true;
        },
        close: () => ({}),
      });
    },
  );
  const trusted = hooks.filter((hook) => hook.optionalText("source") === "project").map(trustEntry);
  if (trusted.length === 0 && ending !== "aborted") {
    const why = problem ?? "See that its config.toml does not switch hooks off.";
    throw new CheckreinError("CHECKREIN_NO_AGENT", `Codex lists no hook of the project ${cwd}. ${why}`);
  }
  return [...trustProject, ...codexOverrides({ "hooks.state": Object.fromEntries(trusted) })];
}

function trustEntry(hook: Payload): [string, CodexSettings] {
  const [hash = "", contentHash] = hook.text("currentHash").split("/");
  return [hook.text("key"), { trusted_hash: hash, ...(contentHash && { trusted_content_hash: contentHash }) }];
}
