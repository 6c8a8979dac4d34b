import fs from "node:fs";
import path from "node:path";
import { readAttestations } from "@checkrein/done-gate";
import { claudeCode, codex, geminiCli, runHost, type Host, type Step } from "@checkrein/testkit/rig";
import { parseWorkFile } from "@checkrein/work-file";
import { expect, it } from "vitest";
import { CACHE, CHECKOUT, MAIN_HOSTS } from "./hosts.js";
import { TEST_NAME, UNCOMMITTED_WORK, breakSum, createProject, fixSum } from "./project.js";

const BIN = path.join(CHECKOUT, "apps/cli/dist/bin.cjs");
const tick = (text: string): Step => ({ edit: "WORK.md", old: `- [ ] ${text}`, new: `- [x] ${text}` });
const sayDone: Step = { edit: "WORK.md", old: "STATUS: ACTIVE", new: "STATUS: DONE" };
const exit: Step = { say: "Finished." };
/** Claude Code edits only a file that it has read. */
const read = (host: Host, root: string, ...files: string[]): Step[] =>
  host === claudeCode ? files.map((file) => ({ tool: "Read", input: { file_path: path.join(root, file) } })) : [];

/** As `init --work` leaves it, with two slices. Only with `hooks` does the host run checkrein too. */
function workProject(host: Host, { hooks }: { hooks: boolean }) {
  const project = createProject(host);
  project.checkrein("init", host.id, "--work", "--goal", "Add two operations", "--yes");
  if (!hooks)
    fs.rmSync(path.join(project.root, host === claudeCode ? ".claude" : host === codex ? ".codex" : ".gemini"), {
      recursive: true,
    });
  const work = project.read("WORK.md").replace(/^- \[ ] The goal.*/m, "- [ ] Both work");
  project.write({ "WORK.md": work.replace("## Constraints", "- [ ] Double\n- [ ] Halve\n\n## Constraints") });
  project.git("add", "--all", "--", ":!notes.txt");
  project.git("commit", "--quiet", "--message", "Plan the work");
  const shims = path.join(project.folder, "shims");
  project.write({ [`${shims}/checkrein`]: `#!/bin/sh\nexec node ${BIN} "$@"\n` });
  fs.chmodSync(`${shims}/checkrein`, 0o755);
  return {
    ...project,
    shims,
    rows: () => parseWorkFile(project.read("WORK.md"))?.evidence ?? [],
    loop: (steps: Step[], ...args: string[]) =>
      runHost(host, {
        scratch: project,
        cache: CACHE,
        steps,
        timeoutMs: 300_000,
        instead: [
          "sh",
          "-c",
          `PATH="${shims}:$PATH" exec checkrein loop "$@"`,
          "sh",
          "--agent",
          host.id,
          "--json",
          ...args,
        ],
      }),
  };
}

it.each(MAIN_HOSTS.map((host) => ({ host, id: host.id })))(
  "the loop takes $id through two slices, and STATUS: DONE over a red suite does not end it",
  async ({ host }) => {
    const project = workProject(host, { hooks: false });
    const open = () => read(host, project.root, "WORK.md", "src/sum.js");
    const run = await project.loop([
      ...[
        ...open(),
        { write: "src/double.js", content: "export const double = (n) => n * 2;\n" },
        tick("Double"),
        exit,
      ],
      ...[...open(), breakSum, tick("Halve"), tick("Both work"), sayDone, exit],
      ...[...open(), fixSum, { write: "src/halve.js", content: "export const halve = (n) => n / 2;\n" }, exit],
    ]);

    expect(run.exit, run.stderr).toBe(0);
    expect(JSON.parse(run.stdout)).toMatchObject({ ending: "done", iterations: 3, tokens: expect.any(Number) });
    expect(run.stderr).toContain("NOT DONE, though the work file says DONE");
    expect(JSON.stringify(run.requests.at(-1)?.body)).toContain(TEST_NAME);
    expect(project.rows().map(({ source, outcome }) => `${source} ${outcome}`)).toEqual([
      "gate PASS",
      "gate FAIL",
      "gate PASS",
    ]);
    expect(JSON.parse(project.run("node", [BIN, "status", "--json"]).stdout).work.evidence[0].standing).toBe(
      "witnessed",
    );
    expect(project.git("status", "--porcelain")).toBe("M notes.txt");
    expect(project.read("notes.txt")).toBe(UNCOMMITTED_WORK);
  },
);

it.each([claudeCode, codex, geminiCli].map((host) => ({ host, id: host.id })))(
  "$id, governed and in its own sandbox, can attest a check and state that nothing was decided",
  async ({ host }) => {
    const project = workProject(host, { hooks: true });
    // Codex's login shell sets its own PATH.
    const checkrein = host === codex ? `${project.shims}/checkrein` : "checkrein";
    const run = await project.loop([
      ...read(host, project.root, "WORK.md"),
      { write: "src/double.js", content: "export const double = (n) => n * 2;\n" },
      { shell: `${checkrein} run harness` },
      { shell: `${checkrein} decide --none "There was one obvious way to do it."` },
      ...[tick("Both work"), sayDone, exit],
    ]);

    expect(run.exit, run.stderr).toBe(0);
    const news = run.requests.map((request) => request.news).join("\n");
    const attestations = readAttestations(project.root);
    expect(attestations, news).toMatchObject([{ gate: "harness", exit: 0, source: "run", tree: expect.any(String) }]);
    expect(news).toContain(attestations[0]?.attestId);
    expect(news).toContain("there was nothing to decide");
    expect(JSON.stringify(run.requests[0]?.body)).toContain("[ ] Double");
    expect(project.rows()).toMatchObject([{ source: "gate", outcome: "PASS" }]);
  },
);

it("claude-code puts a compaction off once, and the next agent turn hears what was lost", async () => {
  const project = workProject(claudeCode, { hooks: true });
  const resume = (prompt: string) => project.agent([exit], { prompt, args: ["--continue"] });
  await project.agent([{ write: "src/double.js", content: "export const double = (n) => n * 2;\n" }, exit]);
  const [refused, allowed] = [await resume("/compact"), await resume("/compact")];
  const compactions = [refused, allowed].map(
    ({ hookCalls }) => hookCalls.filter(({ event }) => event === "PostCompact").length,
  );
  expect(compactions, refused.stdout).toEqual([0, 1]);
  expect(refused.stdout).toContain("Compaction is put off once");
  expect(JSON.stringify((await resume("Go on.")).requests[0]?.body)).toContain("the reasons were not written down");
});
