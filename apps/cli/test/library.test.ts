import path from "node:path";
import type { Feature } from "@checkrein/contracts";
import { afterEach, expect, it } from "vitest";
import { composeBeforeTool, composeDoneGate, composeFeatures } from "../src/composition.js";
import { LAZY } from "../src/lazy.js";
import {
  clearUserGuards,
  gate,
  handleHook,
  noteResult,
  noteUserTurn,
  registerGuard,
  trackFile,
} from "../src/exports/index.js";
import { scratch } from "./harness.js";

afterEach(clearUserGuards);

it("gates by the project's config and registered guards, with a memory for each track file", async () => {
  const project = scratch({ files: { "checkrein.config.json": '{ "rules": { "privilege/elevate": "block" } }' } });
  registerGuard((ctx) =>
    "framework" in ctx && ctx.command === "deploy" ? { kind: "ask", title: String(ctx.framework), reason: "." } : null,
  );
  const ask = (command: string, now: number, more = {}) => {
    const input = { tool: "Bash", command, now, sessionId: "s", framework: "rails", cwd: project.root };
    return gate(
      { ...input, trackFile: trackFile("s", path.join(project.folder, "tracks")), ...more },
      { env: project.env },
    );
  };
  const now = Date.now();
  expect(await ask("ls", now)).toBeNull();
  expect(await ask("deploy", now)).toMatchObject({ kind: "ask", title: "rails" });
  const titles = [
    await ask("sudo ls", now),
    await ask("sudo ls", now + 5000),
    await ask("sudo ls", now + 10_000, { windowMs: 3000 }),
    await ask("sudo ls", now + 15_000, { trackFile: path.join(project.folder, "other.json") }),
  ].map((prompt) => prompt?.kind === "block" && prompt.title.startsWith("[REPEAT]"));
  expect(titles).toEqual([false, true, false, false]);
});

it("handles a hook in process, in the folder and the home that it is given", async () => {
  const project = scratch();
  project.write({ "notes.txt": "Unsaved." });
  const options = { now: Date.now(), cwd: project.root, home: project.home, env: { PATH: process.env.PATH } };
  const payload = (command: string) => ({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } });

  expect(await handleHook("claude", payload("ls"), options)).toEqual({ stdout: "", exit: 0 });
  expect((await handleHook("codex", payload("rm notes.txt"), options)).stdout).toMatch(/"deny".*notes\.txt/);
  expect(project.cli("undo", "--list").stdout).toContain("rm notes.txt");
  await expect(handleHook("nobody", {}, options)).rejects.toMatchObject({ code: "CHECKREIN_UNKNOWN_HOST" });
});

it("applies a config edit once the user has said yes to it, or has made it between turns", async () => {
  const project = scratch();
  const options = { env: project.env };
  const session = {
    sessionId: "s",
    framework: "generic",
    cwd: project.root,
    now: Date.now(),
    trackFile: path.join(project.folder, "t"),
  };
  const kindOf = async (command: string) => (await gate({ ...session, tool: "Bash", command }, options))?.kind;
  const edit = {
    ...session,
    tool: "Write",
    filePath: "checkrein.config.json",
    content: '{ "rules": { "privilege/elevate": "off" } }',
  };

  expect(await gate(edit, options)).toMatchObject({ kind: "ask" });
  project.write({ [edit.filePath]: edit.content });
  await noteResult(edit, options);
  expect([await kindOf("sudo ls"), await kindOf("chmod 777 a")]).toEqual([undefined, "ask"]);

  project.write({ [edit.filePath]: '{ "rules": { "privilege/world-writable": "off" } }' });
  await noteUserTurn(session, options);
  expect(await kindOf("chmod 777 a")).toBeUndefined();
});

it("has no feature that the smaller bundle before a tool call would leave out", () => {
  const acting = (features: readonly Feature[]) =>
    features
      .filter(({ gates, observers }) => gates?.["before-tool"] ?? observers?.["before-tool"])
      .map(({ name }) => name);
  expect(acting(composeBeforeTool(LAZY, () => composeDoneGate(LAZY)))).toEqual(acting(composeFeatures(LAZY)));
});
