import fs from "node:fs";
import path from "node:path";
import { claudeCode, codex, type Host, type HostRun, type Step } from "@checkrein/testkit/rig";
import { describe, expect, it } from "vitest";
import { readTexts } from "../../src/plugin/texts.js";
import { CHECKOUT, MAIN_HOSTS } from "./hosts.js";
import { BROKEN_SOURCE, TEST_NAME, breakSum, createProject, fixSum } from "./project.js";

const PLUGIN = path.join(CHECKOUT, "apps/plugin");
const BRIEFING = /checkrein decides when work here is done/g;
const STATUS_TEXT = "Report from its output, in this order";
const INIT_TEXT = "Set this project up so that checkrein can tell when its work is done";

const claimDone = { say: "Finished." };
const addFile = { write: "src/two.js", content: "export const two = 2;\n" };
const forbidden = (): Step => ({ shell: "echo x > .git/trace" });
const sent = ({ requests }: HostRun) => JSON.stringify(requests.at(-1)?.body);

interface Setting {
  marketplace?: string;
  /** Changes Codex's config.toml. */
  codexConfig?: (text: string, project: string) => string;
  /** Codex checks each hook's hash, as it does for a user, and only the plugin's are right. */
  checksHashes?: boolean;
  /** A shell line. */
  beforeStart?: string;
}

/** The host, after the two commands with which a user installs the plugin. They run inside the rig too. */
function withPlugin(
  host: Host,
  { marketplace = CHECKOUT, codexConfig = (text) => text, checksHashes, beforeStart = "true" }: Setting = {},
): Host {
  const install = `"$0" plugin marketplace add "$1" >&2 && "$0" plugin ${host === codex ? "add" : "install"} checkrein@checkrein >&2`;
  return {
    ...host,
    launch(request) {
      const { standingArgs = [], ...launch } = host.launch(request);
      const config = launch.homeFiles[".codex/config.toml"]?.replace("\nplugins = false", "\nplugins = true");
      const review = checksHashes ? `node "${import.meta.dirname}/trust-plugin-hooks.mjs" "$0"` : "true";
      // The standing arguments are what makes Codex ignore the hashes.
      const args = [...(checksHashes ? [] : standingArgs), ...launch.args];
      return {
        ...launch,
        program: "sh",
        args: [
          "-c",
          `${install} && ${review} && ${beforeStart} && shift && exec "$0" "$@"`,
          launch.program,
          marketplace,
          ...args,
        ],
        homeFiles: {
          ...launch.homeFiles,
          ...(config && { ".codex/config.toml": codexConfig(config, request.project) }),
        },
      };
    },
  };
}

/** Its checks each leave a mark in a log, so that the test can count them. */
function projectFor(host: Host, { isWired }: { isWired: boolean }) {
  const test = { run: "echo run >> stops.log && node --test", changed: "echo {file} >> edits.log" };
  const project = createProject(host, { files: { "checkrein.config.json": JSON.stringify({ checks: { test } }) } });
  // Either way, `init` has run on this machine.
  project.checkrein("init", host.id, "--yes");
  if (!isWired) project.checkrein("uninstall", "--yes");
  project.git("add", "--all", "--", ":!notes.txt");
  project.git("commit", "--quiet", "--allow-empty", "--message", "Add checkrein");
  return {
    ...project,
    lines: (log: string) => project.read(log).trim().split("\n").length,
    report: (...args: string[]) =>
      JSON.parse(project.run("node", [`${CHECKOUT}/apps/cli/dist/bin.cjs`, ...args, "--json"]).stdout),
  };
}

/** A refused call, a refused stop and a pass: each seen once, after one briefing. */
async function expectGovernedOnce(project: ReturnType<typeof projectFor>, args: string[] = []) {
  const [refused, early] = [forbidden(), { ...claimDone }];
  const run = await project.agent([refused, breakSum, early, fixSum, addFile, claimDone], { args });
  expect(run.answerTo(refused)).toContain("Changes git's own files");
  expect(project.exists(".git/trace")).toBe(false);
  expect(run.answerTo(early)).toContain(TEST_NAME);
  expect(sent(run).match(BRIEFING)).toHaveLength(1);
  expect(project.lines("stops.log")).toBe(2);
  expect(project.report("log").decisions).toMatchObject([
    { title: expect.stringMatching(/^(checkrein: )?done/i) },
    { title: expect.stringMatching(/^Not done, attempt 1/) },
    { title: "Changes git's own files" },
  ]);
}

/** Codex's record that the user has reviewed the project's hooks. The hashes are wrong, which the rig ignores. */
function reviewed(disabled?: string): Setting["codexConfig"] {
  return (text, project) => {
    const file = path.join(project, ".codex/hooks.json");
    const tables = Object.keys(JSON.parse(fs.readFileSync(file, "utf8")).hooks).map((event) => {
      const key = `${file}:${event.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase()}:0:0`;
      return `[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "sha256:0"\nenabled = ${String(event !== disabled)}\n`;
    });
    return [text, ...tables].join("\n");
  };
}

describe.each(MAIN_HOSTS)("$id", (host) => {
  const invoke = (name: string) => (host === codex ? "$" : "/") + name;

  it.each([
    ["the repository", CHECKOUT, "status", STATUS_TEXT],
    ["its own folder", PLUGIN, "init", INIT_TEXT],
  ])("installs the plugin from %s, and runs a command", async (_, marketplace, command, text) => {
    const project = createProject(withPlugin(host, { marketplace }));
    const run = await project.agent([claimDone], { prompt: `${invoke(`checkrein:${command}`)} please` });
    expect(sent(run).split(text)).toHaveLength(2);
  });

  it("offers the model each skill once and init never, and is silent in a project without checkrein", async () => {
    const project = createProject(withPlugin(host));
    const run = await project.agent([breakSum, claimDone]);
    const offered = [...sent(run).matchAll(/\\n- checkrein:([\w-]+):/g)].map(([, name]) => name);
    const expected = readTexts(PLUGIN).filter(
      ({ kind, isExplicit }) => !isExplicit && (kind !== "agent" || host !== codex),
    );
    expect(offered.toSorted()).toEqual(expected.map(({ name }) => name).toSorted());
    expect(offered).not.toContain("init");
    expect(sent(run)).not.toMatch(BRIEFING);
    expect(project.read("src/sum.js")).toBe(BROKEN_SOURCE);
    expect(project.exists("../home/.local/state/checkrein")).toBe(false);
  });

  it("governs a project that has only a config", async () => {
    const project = projectFor(withPlugin(host), { isWired: false });
    await expectGovernedOnce(project);
    expect(project.lines("edits.log")).toBe(3);
    expect(project.report("doctor", "--offline")).toMatchObject({
      hosts: [{ id: host.id, wiring: "plugin" }],
      diagnoses: [],
    });
  });

  it("judges once beside project wiring", async () => {
    const project = projectFor(withPlugin(host, { codexConfig: reviewed() }), { isWired: true });
    await expectGovernedOnce(project);
    // Siblings would each run the check after an edit.
    expect(project.lines("edits.log")).toBe(3);
  });

  it("runs a command that init --skills placed", async () => {
    const project = createProject(host);
    project.checkrein("init", host.id, "--skills", "--yes");
    // Otherwise Codex lists its agents only once the model searches for the tool that starts one.
    const args = host === codex ? ["--enable", "multi_agent_v2"] : [];
    const run = await project.agent([claimDone], { prompt: `${invoke("checkrein-init")} please`, args });
    expect(sent(run)).toContain(INIT_TEXT);
    expect(sent(run)).toContain("Attacks a change for defects");
    expect(sent(run)).toContain("checkrein-secret-handling");
  });
});

describe("beside project wiring that the host is not running, the plugin governs", () => {
  it("claude-code, told to load no project settings", async () => {
    await expectGovernedOnce(projectFor(withPlugin(claudeCode), { isWired: true }), ["--setting-sources", "user"]);
  });

  it("claude-code, started in a subfolder", async () => {
    const project = projectFor(withPlugin(claudeCode), { isWired: true });
    const refused = { shell: "echo x > ../.git/trace" };
    const run = await project.agent([refused, claimDone], { cwd: "src" });
    expect(run.answerTo(refused)).toContain("Changes git's own files");
  });

  it("codex, when the project's hooks have changed since they were reviewed", async () => {
    const project = projectFor(withPlugin(codex, { codexConfig: reviewed(), checksHashes: true }), { isWired: true });
    await expectGovernedOnce(project);
    expect(project.lines("edits.log")).toBe(3);
  });

  it("codex, with one of the project's hooks disabled", async () => {
    await expectGovernedOnce(projectFor(withPlugin(codex, { codexConfig: reviewed("PreToolUse") }), { isWired: true }));
  });
});

it("codex counts once when it runs unreviewed project hooks beside the plugin's", async () => {
  await expectGovernedOnce(projectFor(withPlugin(codex), { isWired: true }));
});

it("codex lets calls through after an update, while the plugin's hooks wait for a new review", async () => {
  const update = "echo >> ~/.codex/plugins/cache/checkrein/checkrein/local/commands/status.md";
  const project = createProject(withPlugin(codex, { checksHashes: true, beforeStart: update }));
  await project.agent([breakSum, claimDone]);
  expect(project.read("src/sum.js")).toBe(BROKEN_SOURCE);
});

it("codex runs nothing of a project that it does not trust", async () => {
  const untrusting = withPlugin(codex, { codexConfig: (text) => text.replace(/\[projects\.[^]*/, "") });
  const project = projectFor(untrusting, { isWired: false });
  const run = await project.agent([breakSum, claimDone]);
  expect(run.hookCalls.map(({ event }) => event)).toContain("Stop");
  expect(sent(run)).not.toMatch(BRIEFING);
  expect(["stops.log", "edits.log"].filter((log) => project.exists(log))).toEqual([]);
});
