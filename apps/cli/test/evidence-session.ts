// A session of any host, answered in this process on a clock of its own.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { handleHook } from "../src/handle-hook.js";
import { scratch } from "./harness.js";

export const SOME_TEXT = "A reply that is long enough to have taught its reader something.";

export function sessionIn(config: object, files: Record<string, string> = {}) {
  const project = scratch({ files: { "checkrein.config.json": JSON.stringify(config), ...files } });
  const state = { now: Date.UTC(2027, 0, 1), host: "claude-code", common: { session_id: "one" } as object };
  const send = async (hook_event_name: string, fields: object = {}) => {
    const payload = { cwd: project.root, hook_event_name, ...state.common, ...fields };
    const { stdout } = await handleHook(state.host, payload, { now: state.now, cwd: project.root, env: project.env });
    const { hookSpecificOutput: specific = {}, systemMessage = "" } = JSON.parse(stdout || "{}");
    return `${specific.permissionDecisionReason ?? specific.additionalContext ?? ""}${systemMessage}`;
  };
  const call =
    (event: string) =>
    (tool_name: string, tool_input: object, fields: object = {}) =>
      send(event, { tool_name, tool_input, tool_use_id: randomUUID(), ...fields });
  const [attempt, done] = [call("PreToolUse"), call("PostToolUse")];
  const at = (file: string) => path.resolve(project.root, file);
  return Object.assign(state, {
    project,
    at,
    send,
    /** Each returns what the hook said, which is "" for a silent pass. */
    attempt,
    done,
    failed: call("PostToolUseFailure"),
    write: (file: string, content = "a\n", fields = {}) => attempt("Write", { file_path: at(file), content }, fields),
    edit: (file: string, change: object = {}, fields = {}) =>
      attempt("Edit", { file_path: at(file), old_string: "a", new_string: "b", ...change }, fields),
    read: (file: string, fields = {}) => done("Read", { file_path: at(file) }, fields),
    ran: (command: string, stdout = SOME_TEXT) => done("Bash", { command }, { tool_response: { stdout } }),
    wait(seconds: number) {
      state.now += seconds * 1000;
    },
  });
}

/** A config with one evidence rule for the files in `db`. */
export const ruled = (require: object, more: object = {}, workflow: object = {}) => ({
  workflow: { evidence: [{ id: "team/rule", before: { paths: "db/**" }, require, ...more }], ...workflow },
});
