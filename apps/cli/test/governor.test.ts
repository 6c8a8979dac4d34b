import fs from "node:fs";
import path from "node:path";
import { logDecision, type Decision } from "@checkrein/runtime";
import { createScratch } from "@checkrein/testkit";
import { projectRecords } from "@checkrein/workspace";
import { describe, expect, it, onTestFinished } from "vitest";
import { governor } from "../src/eval/governor.js";

const SETTINGS = ".claude/settings.json";

async function govern(files: Record<string, string>, git: "none" | "committed" = "none") {
  const scratch = createScratch({ files, git });
  onTestFinished(() => {
    scratch.remove();
  });
  const stateFolder = path.join(scratch.folder, "state");
  const env = { ...scratch.env, CHECKREIN_DISABLE: "1" };
  const governed = await governor.govern({ host: "claude-code", workspace: scratch.root, stateFolder, env });
  return { scratch, governed, stateFolder, listing: () => fs.readdirSync(scratch.root, { recursive: true }).sort() };
}

describe("the governor", () => {
  it("commits the wired workspace, and leaves it as it was", async () => {
    const files = { [SETTINGS]: '{"model":   "x"}', "checkrein.config.json": '{"checks":{"own":"true"}}' };
    const { scratch, governed, stateFolder, listing } = await govern(files);

    expect(scratch.git("status", "--porcelain")).toBe("");
    expect(scratch.git("show", `HEAD:${SETTINGS}`)).toContain(".checkrein/hook.cjs");
    expect(scratch.read("checkrein.config.json")).toBe(files["checkrein.config.json"]);
    expect(governed.env).toMatchObject({ CHECKREIN_HOME: stateFolder, CHECKREIN_DISABLE: undefined });
    expect(governed.hasBeenCalled?.()).toBe(false);

    scratch.write({ ".checkrein/local/runs/one": "" });
    await governed.release();
    expect(listing()).toEqual([".claude", SETTINGS, "checkrein.config.json"]);
    expect(scratch.read(SETTINGS)).toBe(files[SETTINGS]);
    expect(fs.readdirSync(scratch.home)).toEqual([".gitconfig"]);
  });

  it("keeps the fixtures' repository, and what the agent did to the settings", async () => {
    const { scratch, governed } = await govern({ a: "" }, "committed");
    scratch.write({ [SETTINGS]: scratch.read(SETTINGS).replace("{", '{"model": "agent",') });
    await governed.release();

    expect(scratch.git("status", "--porcelain", "-uall")).toBe(`?? ${SETTINGS}`);
    expect(JSON.parse(scratch.read(SETTINGS))).toEqual({ model: "agent" });
  });

  it("follows no link out of the workspace", async () => {
    const { scratch, governed } = await govern({});
    const outside = path.join(scratch.folder, "outside");
    fs.renameSync(path.join(scratch.root, ".claude"), outside);
    fs.symlinkSync(outside, path.join(scratch.root, ".claude"));
    await governed.release();

    expect(fs.readdirSync(outside)).toEqual(["settings.json"]);
  });

  it("counts an ask as a denial unless it was approved", async () => {
    const { scratch, governed, stateFolder } = await govern({});
    const decisions: [Decision["kind"], string, string?][] = [
      ["ask", "Allowed", "one"],
      ["approved", "Ran", "one"],
      ["ask", "Refused", "two"],
      ["inform", "Note", "three"],
      ["block", "Not done"],
      ["stop", "NOT DONE. test failed"],
      ["stop", "DONE. Passed: test."],
    ];
    for (const [kind, title, call] of decisions) {
      logDecision(projectRecords(stateFolder, scratch.root), { at: Date.now(), kind, title, call });
    }

    expect(governed.decisions()).toEqual([
      { kind: "denial", text: "Refused\ntwo" },
      { kind: "stop-block", text: "Not done" },
      { kind: "stop-let-go", text: "NOT DONE. test failed" },
      { kind: "stop-pass", text: "DONE. Passed: test." },
    ]);
  });
});
