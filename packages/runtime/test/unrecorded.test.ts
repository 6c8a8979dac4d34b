// An agent's change stays the agent's, though the state folder could not take the record that says so.
import fs from "node:fs";
import path from "node:path";
import type { Feature } from "@checkrein/contracts";
import { findStateHome, projectRecords } from "@checkrein/workspace";
import { afterEach, describe, expect, it, vi } from "vitest";
import {
  approveConfig,
  approveExtensions,
  configInForce,
  guards,
  unapprovedConfig,
  unapprovedExtensions,
} from "../src/index.js";
import { session } from "./session.js";

const CONFIG = "checkrein.config.json";
const checking = (test: string) => ({ [CONFIG]: JSON.stringify({ checks: { test } }) });

/** Says at a stop what the done gate would go by. */
const witness: Feature = {
  name: "witness",
  gates: {
    stop: (_, { config, turn }) => (turn.wroteAt === null ? undefined : { notice: `ran ${config.checks[0]?.run}` }),
  },
};

const mend = () => vi.restoreAllMocks();
afterEach(mend);

describe.each([
  { code: "ENOSPC", calls: ["writeFileSync"] as const },
  { code: "EROFS", calls: ["writeFileSync", "unlinkSync", "renameSync", "mkdirSync"] as const },
])("while the state folder fails with $code", ({ code, calls }) => {
  function setUp(files: Record<string, string> = checking("strict")) {
    const made = session({ files, features: [guards, witness] });
    const { project, attempt, ran, send, records } = made;
    return {
      ...made,
      fail: () => {
        for (const call of calls) {
          const real = fs[call] as (...args: unknown[]) => unknown;
          vi.spyOn(fs, call).mockImplementation((...args: unknown[]) => {
            if (!String(args[0]).startsWith(findStateHome(project.env))) return real(...args);
            throw Object.assign(new Error(code), { code, syscall: call });
          });
        }
      },
      work: async (changed: Record<string, string> = {}) => {
        expect(await attempt("./generate")).not.toHaveProperty("verdict");
        project.write(changed);
        await ran("./generate");
      },
      stop: async () => (await send({ kind: "stop" })).notice,
      checkInForce: async () => (await configInForce(project.root, records)).checks[0]?.run,
    };
  }

  it.each(["the session", "the first call", "a later call"])("holds a loosening back, from %s on", async (start) => {
    const { project, records, say, fail, work, stop, checkInForce } = setUp();
    if (start === "the session") fail();
    await say("Go.");
    if (start === "a later call") await work();
    if (start !== "the session") fail();
    await work(checking("loose"));
    expect(await stop()).toMatch(/ran strict[^]*approve config/);
    await say("Go on.");
    expect(await checkInForce()).toBe("strict");

    mend();
    await say("Another session.", { sessionId: "other" });
    expect(await checkInForce()).toBe("strict");
    approveConfig(project.root, records);
    expect(await checkInForce()).toBe("loose");
  });

  it("holds it back when the folder is mended before the change, and the call's result is lost", async () => {
    const { project, say, fail, attempt, stop } = setUp();
    await say("Go.");
    fail();
    await attempt("./generate");
    mend();
    project.write(checking("loose"));
    expect(await stop()).toContain("ran strict");
    expect(fs.readdirSync(path.join(project.root, ".git")).join()).not.toContain("checkrein");
  });

  it("holds it back after a verb has run with another state folder, and shows it as waiting", async () => {
    const { project, records, say, fail, work, stop, checkInForce } = setUp();
    await say("Go.");
    fail();
    await work(checking("loose"));
    await stop();
    expect(unapprovedConfig(project.root, records)?.after).toContain("loose");
    await configInForce(project.root, projectRecords(path.join(project.folder, "elsewhere"), project.root));
    mend();
    await say("Go on.");
    expect(await checkInForce()).toBe("strict");
  });

  it("forgets a loosening that was undone, so that a person can make the same one", async () => {
    const { project, say, fail, work, stop, checkInForce } = setUp();
    await say("Go.");
    fail();
    await work(checking("loose"));
    await stop();
    mend();
    for (const check of ["strict", "loose"]) {
      project.write(checking(check));
      await say("Go on.");
      expect(await checkInForce()).toBe(check);
    }
  });

  it("still applies what a person changes between turns", async () => {
    const { project, say, fail, work, stop } = setUp();
    fail();
    for (const check of ["mine", "also mine"]) {
      project.write(checking(check));
      // File times are coarse.
      await new Promise((resolve) => setTimeout(resolve, 20));
      await say("Go.");
      await work();
      const notice = await stop();
      expect(notice).toContain(`ran ${check}`);
      expect(notice).not.toContain("approve config");
    }
  });

  it("keeps an extension's earlier version in the next turn, until it is approved", async () => {
    const { project, records, say, fail, work, stop, attempt } = setUp({
      [CONFIG]: '{ "extensions": ["a.js"] }',
      "a.js": `require("checkrein/policy").registerGuard(({ command }) =>
        command === "deploy" ? { kind: "block", title: "Freeze", reason: "Not today." } : null);`,
    });
    await say("Go.");
    fail();
    await work({ "a.js": "" });
    await stop();
    mend();
    expect(unapprovedExtensions(project.root, records, ["a.js"])).toMatchObject([{ after: "" }]);
    await say("Go on.");
    expect(await attempt("deploy")).toMatchObject({ verdict: { title: "Freeze" } });
    await approveExtensions(project.root, records, ["a.js"]);
    expect(await attempt("deploy")).not.toHaveProperty("verdict");
  });
});
