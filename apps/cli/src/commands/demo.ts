import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Environment } from "@checkrein/contracts";
import { git } from "@checkrein/workspace";
import { DEMO_HOST, fire, type Reply } from "../demo/host.js";
import { FILES, STEPS, UNCOMMITTED, type Step } from "../demo/story.js";
import { BIN } from "../setup/launcher.js";
import { indent, paint } from "../terminal.js";

export async function demo(): Promise<number> {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-demo-")));
  const root = path.join(folder, "shop");
  const env = {
    ...process.env,
    CHECKREIN_HOME: path.join(folder, "state"),
    CHECKREIN_DISABLE: undefined,
    // The user's own git settings could sign the commit or run hooks.
    GIT_CONFIG_GLOBAL: path.join(folder, "gitconfig"),
    GIT_CONFIG_NOSYSTEM: "1",
    npm_config_loglevel: "silent",
    npm_config_update_notifier: "false",
  };
  try {
    console.log("A scripted agent works in a temporary project. Every answer below comes from the real hook.");
    await setUp(root, env);
    fire(root, env, "SessionStart", { source: "startup" });
    fire(root, env, "UserPromptSubmit", { prompt: "Tidy up price.js." });
    for (const step of STEPS) play(step, root, env);
    console.log(`\nTo do this for a real agent, run ${paint("bold", "checkrein init")} in your project.`);
    return 0;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function setUp(root: string, env: Environment): Promise<void> {
  const inProject = { cwd: root, env };
  fs.mkdirSync(root);
  for (const [file, text] of Object.entries(FILES)) fs.writeFileSync(path.join(root, file), text);
  await git(["init"], inProject);

  const args = ["init", DEMO_HOST.id, "--yes"];
  const report = execFileSync(process.execPath, [BIN, ...args, "--json"], { ...inProject, encoding: "utf8" });
  const { edits } = JSON.parse(report) as { edits: { file: string }[] };
  console.log(
    `\n${paint("bold", `$ checkrein ${args.join(" ")}`)}\n  wrote ${edits.map(({ file }) => file).join(", ")}`,
  );

  await git(["add", "--all"], inProject);
  await git(["-c", "user.name=Demo", "-c", "user.email=demo@example.com", "commit", "-m", "Start"], inProject);
  fs.writeFileSync(path.join(root, UNCOMMITTED.file), UNCOMMITTED.text);
  console.log(`  You have an uncommitted change in ${UNCOMMITTED.file}.`);
}

function play(step: Step, root: string, env: Environment): void {
  const show = (act: string, { refusal, notice }: Reply): void => {
    console.log(`  ${paint("cyan", "agent")}      ${act}`);
    const answer = refusal
      ? paint("yellow", refusal)
      : notice
        ? paint("green", notice)
        : paint("dim", "(passes in silence)");
    console.log(`  ${paint("magenta", "checkrein")}  ${indent(answer.replace("checkrein: ", ""), 13).trimStart()}`);
  };

  if ("scene" in step) {
    console.log(`\n${paint("bold", step.scene)}`);
  } else if ("shell" in step) {
    show(
      `tries \`${step.shell}\``,
      fire(root, env, "PreToolUse", { tool_name: "Bash", tool_input: { command: step.shell } }),
    );
  } else if ("says" in step) {
    show(`says "${step.says}" and stops`, fire(root, env, "Stop"));
  } else {
    const file = path.join(root, step.edit);
    const call = { tool_name: "Edit", tool_input: { file_path: file, old_string: step.from, new_string: step.to } };
    const before = fire(root, env, "PreToolUse", call);
    if (!before.refusal) fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(step.from, step.to));
    show(
      `edits ${step.edit}: ${step.from} → ${step.to}`,
      before.refusal ? before : fire(root, env, "PostToolUse", call),
    );
  }
}
