import fs from "node:fs";
import { createFakeAgent, createScratch } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";
import { driverFor } from "../src/exports/drivers.js";

it.each([
  ["claude", "claude-code"],
  ["Codex", "codex"],
  ["gemini", "gemini-cli"],
])("drives %s with the given command, and validates its output", async (host, id) => {
  const scratch = createScratch({ git: "none" });
  onTestFinished(() => {
    scratch.remove();
  });
  const agent = createFakeAgent(scratch, "mine", "console.log(7);");
  const driver = driverFor(host, { command: "mine", extraArgs: ["--mine"] });
  const result = await driver.run({
    prompt: "Go.",
    cwd: scratch.root,
    env: agent.env,
    outputSchema: { type: "number" },
  });

  expect(driver.id).toBe(id);
  expect(result).toMatchObject({ ending: "done", output: 7 });
  expect(agent.starts()).toEqual([expect.arrayContaining(["--mine"])]);
});

it.each([
  ["clod", "CHECKREIN_UNKNOWN_HOST"],
  ["cursor", "CHECKREIN_NO_DRIVER"],
])("lists the choices for %s", (host, code) => {
  const message = expect.stringContaining("Use one of: claude-code, codex, gemini-cli.");
  expect(() => driverFor(host)).toThrow(expect.objectContaining({ code, message }));
});

it.each(["bin", "before-tool", "hook", "inspectors"])("keeps the drivers out of %s.cjs", (bundle) => {
  const code = fs.readFileSync(new URL(`../dist/${bundle}.cjs`, import.meta.url), "utf8");
  expect(code.includes("CHECKREIN_NO_AGENT")).toBe(false);
});
