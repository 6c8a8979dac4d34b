import type { Feature } from "@checkrein/contracts";
import { describe, expect, it } from "vitest";
import { lastFiring, oneShotSummary, readDecisions } from "../src/index.js";
import { MINUTE, session } from "./session.js";

const BLOCKED = { tool: "Write", filePath: ".git/config", content: "x" };

describe("the deny-loop breaker", () => {
  it("marks the same blocked call, keeps its reason, and starts again after two quiet minutes", async () => {
    const { attempt, wait } = session();
    const { verdict: first } = await attempt(BLOCKED);
    await attempt(BLOCKED);
    wait(2 * MINUTE);
    expect((await attempt(BLOCKED)).verdict).toEqual({
      ...first,
      title: `[REPEAT] ${first?.title}`,
      reason: expect.stringContaining(`${first?.reason}\nThis is attempt 3 of the same call. STOP`),
    });
    wait(2 * MINUTE + 1);
    expect((await attempt(BLOCKED)).verdict).toEqual(first);
  });

  it("counts neither other input, nor another session, nor asks", async () => {
    const { attempt } = session({ can: { ask: false } });
    const answers = [
      await attempt(BLOCKED),
      await attempt({ ...BLOCKED, content: "y" }),
      await attempt(BLOCKED, "a", { sessionId: "other" }),
      await attempt("sudo ls"),
      await attempt("sudo ls"),
    ];
    expect(answers.map(({ verdict }) => verdict?.kind === "block" && !verdict.title.includes("REPEAT"))).toEqual(
      Array(5).fill(true),
    );
  });

  it("passes a retry that now complies", async () => {
    let isFrozen = true;
    const verdict = { kind: "block", title: "Freeze", reason: "." } as const;
    const { attempt } = session({
      features: [{ name: "freeze", gates: { "before-tool": () => (isFrozen ? { verdict } : {}) } }],
    });
    await attempt("deploy");
    isFrozen = false;
    expect(await attempt("deploy")).toEqual({});
  });
});

describe("a burst of sibling hooks", () => {
  it.each(["one", null])("gives one verdict, and is logged and counted once, with the call id %s", async (id) => {
    const { attempt, records, clock, wait } = session();
    const answers = await Promise.all(Array.from({ length: 11 }, () => attempt(BLOCKED, id)));
    expect(answers).toEqual(Array(11).fill(answers[0]));
    expect(readDecisions(records)).toHaveLength(1);
    expect(oneShotSummary(records, clock.now).rules).toEqual({ "protected/git": { denials: 1, fixes: 0 } });
    wait(2001);
    expect((await attempt(BLOCKED, id && "two")).verdict?.reason).toContain("attempt 2");
  });

  it("tells the human once", async () => {
    const { attempt } = session({ can: { ask: false } });
    const answers = [await attempt("sudo ls", "one"), await attempt("sudo ls", "one")];
    expect(answers.map(({ verdict }) => [verdict?.kind, verdict?.userMessage !== undefined])).toEqual([
      ["block", true],
      ["block", false],
    ]);
  });

  function countingStops() {
    let stops = 0;
    const gate: Feature = {
      name: "gate",
      gates: {
        async stop() {
          const title = `Stop ${++stops}`;
          await new Promise((resolve) => setTimeout(resolve, 100));
          return { verdict: { kind: "block", title, reason: "." }, notice: "Red." };
        },
      },
    };
    const { send } = session({ features: [gate] });
    return async (wiredFor?: string) => {
      const { verdict, notice } = await send({ kind: "stop" }, wiredFor);
      return [verdict?.title, notice].join(" ").trim();
    };
  }

  it("judges a stop once when its hooks run together, and the next stop anew", async () => {
    const stop = countingStops();
    expect(await Promise.all([stop(), stop(), stop()])).toEqual(["Stop 1 Red.", "Stop 1", "Stop 1"]);
    expect(await stop()).toBe("Stop 2 Red.");
  });

  it("judges a stop once when a host runs its own hooks and then another's", async () => {
    const stop = countingStops();
    const answers = [await stop("own"), await stop("other"), await stop("own"), await stop("other")];
    expect(answers).toEqual(["Stop 1 Red.", "Stop 1", "Stop 2 Red.", "Stop 2"]);
  });
});

it("remembers when a host last fired a hook", async () => {
  const { say, records, clock } = session();
  expect(lastFiring(records, "claude-code")).toBeUndefined();
  await say("Hello.");
  expect(lastFiring(records, "claude-code")).toEqual({ at: clock.now, event: "prompt" });
});
