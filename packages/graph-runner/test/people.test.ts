import fs from "node:fs";
import path from "node:path";
import { readInbox } from "@checkrein/inbox";
import { describe, expect, it } from "vitest";
import {
  GRAPH_FOLDER,
  LEDGER_FILE,
  openParks,
  pollWaits,
  readLedger,
  rearmEffect,
  settleEffect,
} from "../src/index.js";
import {
  DECISION,
  EFFECT,
  FAN,
  MUTATING,
  PARKED,
  SLICE,
  after,
  exited,
  found,
  guarding,
  node,
  proving,
} from "./answers.js";
import { campaignProject } from "./project.js";

describe("an irreversible node", () => {
  const NODES = [node("a"), node("g", guarding("a")), node("pay", EFFECT, after("a"))];
  const confirmed = { confirm: ["pay"] };
  const paid = { pay: { ...SLICE, txHash: "0xabc" } };
  const fired = async () => {
    const project = campaignProject(NODES);
    expect((await project.launch(paid, confirmed)).outcome).toBe("COMPLETE");
    return project;
  };

  it("tells the inbox, fires once confirmed, and is replayed ever after", async () => {
    const project = campaignProject(NODES);
    await project.launch();
    expect(project.inbox()).toEqual(["confirm-required pay"]);
    expect(readInbox(project.root).open[0]?.command).toBe("checkrein graph ledger");
    expect((await project.launch(paid, { ...confirmed, resume: true })).labels).toEqual(["pay"]);
    expect([project.inbox(), readLedger(project.root)]).toMatchObject([[], [{ state: "fired", evidence: "0xabc" }]]);
    for (const way of ["launch", "launchScript"] as const)
      expect(await project[way]()).toMatchObject({
        outcome: "COMPLETE",
        rows: "a OK, g OK, pay REPLAYED",
        results: paid,
      });
  });

  it("takes no confirmation from an argument or an earlier launch", async () => {
    const project = campaignProject([...NODES.slice(0, 2), node("z"), ...NODES.slice(2)]);
    await project.launch({ z: null }, confirmed);
    expect((await project.launch({}, { resume: true, args: { confirm: "pay" } })).outcome).toBe("CONFIRM-REQUIRED");
  });

  it("does not fire on a checkout that has changed since its guard passed", async () => {
    const project = campaignProject([...NODES.slice(0, 2), node("z"), ...NODES.slice(2)]);
    const editing = () => {
      project.write({ "code.js": "unverified\n" });
    };
    const run = await project.launch({ z: editing }, confirmed);
    expect([run.outcome, run.labels, readLedger(project.root)]).toEqual(["TREE-MOVED", ["a", "g", "z"], []]);
  });

  it("has its intent on disk before its agent starts", async () => {
    const project = campaignProject(NODES);
    const seen: unknown[] = [];
    await project.launch({ pay: () => void seen.push(JSON.parse(project.read(LEDGER_FILE))) }, confirmed);
    expect(seen).toMatchObject([{ state: "intent", node: "pay" }]);
  });

  it.each([
    ["a new result before it", NODES, {}, { a: found("f") }],
    ["a reworded prompt", NODES.with(2, node("pay", EFFECT)), {}, {}],
    ["a reworded campaign", NODES, { campaign: "Other" }, {}],
    ["a reworded campaign and a new result", NODES, { campaign: "Other" }, { a: found("f") }],
  ])("is not re-armed by %s", async (_, nodes, top, answers) => {
    const project = await fired();
    project.rewrite(nodes, top);
    for (const way of ["launch", "launchScript"] as const)
      expect(await project[way](answers, confirmed)).toMatchObject({ outcome: "CONFIRM-REQUIRED", labels: ["a", "g"] });
  });

  it("is not re-armed by cleaning the checkout", async () => {
    const project = await fired();
    project.git("clean", "-fdxq");
    expect([project.exists(LEDGER_FILE), (await project.launch({}, confirmed)).labels]).toEqual([false, ["a", "g"]]);
  });

  it("fires again once a person has re-armed and confirmed it", async () => {
    const project = await fired();
    await rearmEffect(project.root, "pay", { reason: "It was refunded." });
    expect((await project.launch()).outcome).toBe("CONFIRM-REQUIRED");
    expect((await project.launch({}, confirmed)).labels).toContain("pay");
    expect(project.read(LEDGER_FILE).match(/(?<="state":")\w+/g)).toEqual([
      "intent",
      "fired",
      "rearmed",
      "intent",
      "fired",
    ]);
  });

  it.each(["launch", "launchScript"] as const)("waits for a person when its agent dies: %s", async (way) => {
    const project = campaignProject(NODES);
    expect((await project[way]({ pay: null }, confirmed)).outcome).toBe("NODE-DEAD");
    expect(project.inbox()).toEqual(["confirm-required pay"]);
    expect(readInbox(project.root).open[0]?.fix).toMatch(/settle pay <result\.json>`.*rearm pay --reason "<why>"`/);
    expect(readInbox(project.root).open[0]?.command).toBeUndefined();
    expect((await project[way]({}, confirmed)).outcome).toBe("CONFIRM-REQUIRED");
    await settleEffect(project.root, "pay", { result: paid.pay });
    expect(await project[way]()).toMatchObject({ outcome: "COMPLETE", results: paid, labels: ["a", "g"] });
  });

  it("fires once under two launches at the same time", async () => {
    const project = campaignProject(NODES);
    let times = 0;
    const pay = () => {
      times++;
    };
    await Promise.allSettled([1, 2].map(() => project.launch({ pay }, confirmed)));
    expect(times).toBe(1);
  });

  it("refuses a launch over a damaged ledger", async () => {
    const project = await fired();
    fs.appendFileSync(path.join(project.root, LEDGER_FILE), '{"version":1,"att');
    await expect(project.launch({ a: () => expect.unreachable() })).rejects.toThrow(/ledger.jsonl:3: .*damaged/);
  });

  it.each(["launch", "launchScript"] as const)(
    "is not guarded by an agent alone after a mutating fan-out: %s",
    async (way) => {
      const run = await campaignProject(NODES.with(0, node("a", MUTATING, FAN)))[way]({}, confirmed);
      expect([run.outcome, run.rows]).toEqual(["INCOMPLETE", "a OK, g OK, pay REFUSED"]);
    },
  );

  it.each([
    ["the fan-out", [node("p", proving("a"))], "pay OK"],
    ["other work", [node("z"), node("p", proving("z"))], "pay REFUSED"],
  ])("after a mutating fan-out, with a proof of %s", async (_, proof, row) => {
    const nodes = [node("a", MUTATING, FAN), node("g", guarding("a")), ...proof, node("pay", EFFECT, after("a"))];
    expect((await campaignProject(nodes, { hasCheck: true }).launch({}, confirmed)).rows).toContain(row);
  });

  it("fires behind a proof only where that is verified first", async () => {
    const project = campaignProject(NODES.with(1, node("g", proving("a"))), { hasCheck: true });
    expect((await project.launchScript({}, confirmed)).rows).toBe("a OK, g OK, pay REFUSED");
    expect((await project.launch({}, confirmed)).rows).toBe("a OK, g OK, pay OK");
  });
});

describe("a park", () => {
  const NODES = [node("a"), node("sign", PARKED, after("a")), node("b", after("sign")), node("free")];
  const PROOF = { ...exited(0), tail: "Signed." };

  it("lets the other branches finish, is released, and resumes", async () => {
    const project = campaignProject(NODES);
    const first = await project.launch();
    expect(first.rows).toBe("a OK, sign BLOCKED, b BLOCKED, free OK");
    expect(first.asked[1]).toMatchObject({ effort: "medium", prompt: expect.stringContaining("It takes a key.") });
    await project.launch({}, { resume: true });
    expect(readInbox(project.root).open).toMatchObject([
      { id: "blocked:Test:sign", detail: expect.stringMatching(`files.*${DECISION.rationale}.*sqlite.*Sign it.`) },
    ]);

    expect(await project.release("sign", PROOF)).toEqual([]);
    expect(project.inbox()).toEqual([]);
    expect(await project.launch({}, { resume: true })).toMatchObject({
      outcome: "COMPLETE",
      labels: ["b"],
      results: { sign: PROOF },
    });
  });

  it.each([
    ["a word", "Done", "the answer must be of type object"],
    ["a blank", exited(0), "tail is blank"],
    ["a wrong type", { ...PROOF, exit: "0" }, "exit must be of type integer"],
    ["a blank deep inside", { ...PROOF, more: [{ id: " " }] }, "more.0.id is blank"],
  ])("is not released by %s", async (_, proof, fault) => {
    const project = campaignProject(NODES);
    await project.launch();
    expect([await project.release("sign", proof), project.inbox()]).toEqual([[fault], ["blocked sign"]]);
  });

  it("has a release for one request, and one run", async () => {
    const project = campaignProject(NODES);
    await project.launch();
    await project.release("sign", PROOF);
    expect((await project.launch({ a: found("other") })).rows).toContain("sign BLOCKED");
    await project.release("sign", PROOF);
    expect((await project.launch({ a: found("other") })).rows).toContain("sign RELEASED");
    expect((await project.launch({}, { resume: true })).rows).toContain("sign RELEASED");
    expect((await project.launch({ a: found("other") })).rows).toContain("sign BLOCKED");
  });

  describe("with a wake", () => {
    const NOW = Date.parse("2030-01-01");
    const parked = async (check: string) => {
      const project = campaignProject([
        node("sign", PARKED, { wake: { check, everyMinutes: 10, deadline: "2030-01-02" } }),
      ]);
      await project.launch();
      const poll = async (minutes: number, more = {}) =>
        (await pollWaits(project.root, { env: project.env, now: NOW + minutes * 60_000, ...more })).waits;
      return { ...project, poll };
    };

    it("is polled when due or forced, tells the inbox, and releases nothing", async () => {
      const project = await parked("git rev-parse --verify signed");
      expect(await project.poll(0)).toMatchObject([{ state: "waiting" }]);
      project.git("tag", "signed");
      const states = [await project.poll(9), await project.poll(10), await project.poll(11, { force: true })];
      expect(states.flat().map(({ state }) => state)).toEqual(["waiting", "ready", "ready"]);
      expect([project.inbox(), openParks(project.root)[0]?.release]).toEqual([
        ["blocked sign", "wake-ready sign"],
        undefined,
      ]);
      for (const { command } of readInbox(project.root).open)
        expect(command).toBe("checkrein release sign <proof.json>");
      await project.release("sign", PROOF);
      expect([await project.poll(30), project.inbox()]).toEqual([[], []]);
    });

    it("expires past its deadline", async () => {
      const project = await parked("git --version");
      expect([await project.poll(24 * 60 + 1), project.inbox()]).toMatchObject([
        [{ state: "expired" }],
        ["blocked sign", "wake-expired sign"],
      ]);
    });

    it("ends a check that hangs", async () => {
      const project = await parked('node -e "setInterval(() => {}, 1000)"');
      expect(await project.poll(0, { timeoutMs: 100 })).toMatchObject([
        { detail: expect.stringContaining("ran out of time") },
      ]);
    });

    it("names a malformed wait", async () => {
      const project = await parked("git --version");
      project.write({ [`${GRAPH_FOLDER}/parks/bad.json`]: "{" });
      expect((await pollWaits(project.root, { now: NOW })).malformed).toEqual([`${GRAPH_FOLDER}/parks/bad.json`]);
    });
  });
});
