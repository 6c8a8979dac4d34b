// Parity, differential and bite.
import { isProcessAlive } from "@checkrein/workspace";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { PAIRS_FILE, checkPairs } from "../src/index.js";
import { DIFFERENTIAL, DOUBLES, paired } from "./project.js";

const differing = (differential: object = {}, files?: Record<string, string>, entry = {}) =>
  paired({ differential: { ...DIFFERENTIAL, ...differential }, ...entry }, files);

describe("a parity", () => {
  it("runs though nothing changed, shows its last lines, and blames the reader", async () => {
    const project = paired({ parity: "echo 3 is not 4; exit 5", authority: "source" });
    expect(await project.reds()).toMatchObject([
      {
        message: expect.stringMatching(/reader b\/\* diverged from authority a\/\*.*exit 5/),
        detail: "3 is not 4",
        isFinal: true,
      },
    ]);
    expect(await project.reds({ compares: false })).toEqual([]);
  });

  it("that is missing could not run", async () => {
    expect(await paired({ parity: "no-such-program" }).reds()).toMatchObject([{ category: "pair.parity_not_run" }]);
  });

  it.each([
    ["node ./tools/parity.js", "pair.parity_not_run"],
    ["cmp a/run.sh b/built.sh", "pair.parity_not_run"],
    [`node -e 'require("./dist/run.js")'`, "pair.parity_not_run"],
    ["cd gone && true", "pair.parity_not_run"],
    ['[ "$(node a/gone.js)" = "$(node b/gone.js)" ]', "pair.parity_not_run"],
    ["no-such-program | sort", "pair.parity_not_run"],
    ["echo 'expected: Error: Cannot find module' && false", "pair.parity"],
    ["echo 'hash: 7: not found' && false", "pair.parity"],
    ["echo 'a/run.sh: expected No such file' && false", "pair.parity"],
  ])("`%s` is %s", async (parity, category) => {
    expect(await paired({ parity }).reds()).toMatchObject([{ category }]);
  });

  it.each(["rm tmp/old.txt; cmp a/run.sh b/run.sh", "sh noisy.sh"])(
    "`%s` passes, whatever it misses",
    async (parity) => {
      expect(await paired({ parity }, { "noisy.sh": "sh -c no-such-program; true" }).reds()).toEqual([]);
    },
  );

  it("that hangs is ended after 900 seconds", async () => {
    onTestFinished(() => void vi.useRealTimers());
    const onProgress = () => {
      vi.useFakeTimers({ toFake: ["setTimeout"] });
      setImmediate(() => vi.advanceTimersByTime(900_000).useRealTimers());
    };
    const { findings } = await paired({ parity: "sleep 1000" }).within((change, context) =>
      checkPairs(change, { ...context, onProgress }),
    );
    expect(findings.at(-1)?.message).toBe("double: the parity could not run: `sleep 1000` timed out.");
  });

  it("leaves no child behind", async () => {
    const project = paired({ parity: "sleep 600 >/dev/null 2>&1 & echo $! > ../pid" });
    expect(await project.check()).toMatchObject({ result: "GREEN", findings: [{ category: "pair.unproven" }] });
    // One that nobody has reaped yet still has its id.
    await vi.waitFor(() => {
      const pid = project.read("../pid").trim();
      expect(!isProcessAlive(Number(pid)) || project.run("ps", ["-o", "stat=", "-p", pid]).stdout.startsWith("Z")).toBe(
        true,
      );
    }, 20_000);
  });
});

describe("a differential", () => {
  it.each([
    ["stdout", "read n; [ $n = 4 ] && echo 9 || echo $((n * 2))", 'mirror: exit 0, stdout "9\\n"'],
    ["stderr", `${DOUBLES}[ $n != 4 ] || echo oh >&2`, 'mirror: exit 0, stderr "oh\\n"'],
    ["the exit code", `${DOUBLES}[ $n != 4 ]`, "mirror: exit 1"],
    ["bytes that are not UTF-8", `${DOUBLES}[ $n != 4 ] || printf '\\377'`, 'stdout "8\\n\\xff"'],
  ])("finds a difference in %s", async (_, mirror, shown) => {
    const [finding] = await differing({}, { "b/run.sh": mirror }).reds();
    expect(finding).toMatchObject({
      message: "double: the two sides disagree on 1 of 6 cases.",
      detail: expect.stringContaining('case 4: "4"'),
    });
    expect(finding?.detail).toContain(shown);
    expect(finding?.fix).toContain("checkrein pairs check double --seed 1 --cases 6");
  });

  it("shows five cases, around the first byte that differs", async () => {
    const padded = (tail: string) => `read n; printf '%01000d${tail}%01000d' $n 0`;
    const [finding] = await differing({}, { "a/run.sh": padded("left"), "b/run.sh": padded("right") }).reds();
    expect(finding?.detail?.match(/source: exit 0, stdout …"\d{100}left0{96}"…/g)).toHaveLength(5);
  });

  it.each<[object, string]>([
    [{ generator: "sh cases.sh; exit 3" }, "the generator failed (exit 3)"],
    [{ generator: "echo 1; echo 2" }, "printed 2 cases, of the 6"],
    [{ generator: "yes 1" }, "fewer than two distinct cases"],
    [{ mirrorRun: "no-such-program" }, "the mirror (`no-such-program`) could not be started (exit 127) on case 1"],
    [{ sourceRun: "read n; [ $n -lt 3 ] || sleep 60; echo $((n * 2))", timeout: 1 }, "timed out after 1 s on case 3"],
    [{ sourceRun: "kill -9 $$", mirrorRun: "kill -KILL $$" }, "was ended by a signal (exit 137) on case 1"],
    [{ mirrorRun: "node dist/run.js", cases: 2 }, "the mirror (`node dist/run.js`) failed on every case"],
    [{ sourceRun: "cat a/gone", mirrorRun: "cat b/gone" }, "the source (`cat a/gone`) failed on every case"],
    [
      { sourceRun: "gone a | cksum", mirrorRun: "gone b | cksum" },
      "the source (`gone a | cksum`) failed on every case",
    ],
    [{ mirrorRun: "sh b/gone.sh | sort" }, "the mirror (`sh b/gone.sh | sort`) failed on every case"],
    [{ mirrorRun: "cd gone && sh run.sh" }, "failed on every case"],
    [{ cases: 1 }, "only one was asked for"],
    [{ mirrorRun: "yes" }, "printed over 64 MiB"],
    [
      { sourceRun: "echo no module >&2; exit 1", mirrorRun: "echo no module >&2; false" },
      "both sides failed in the same way",
    ],
  ])("could not run with %j", async (differential, problem) => {
    expect(await differing(differential).reds()).toMatchObject([
      { category: "pair.differential_not_run", message: expect.stringContaining(problem) },
    ]);
  });

  it.each(["echo invalid >&2; exit 1", "read n; cat $n"])(
    "calls a mirror that does `%s` a divergence",
    async (mirrorRun) => {
      expect(await differing({ mirrorRun }).reds()).toMatchObject([{ category: "pair.differential" }]);
    },
  );

  it("lets sides agree that both miss something they can do without", async () => {
    const [sourceRun, mirrorRun] = ["a", "b"].map((side) => `cat gone.env; sh ${side}/run.sh`);
    expect(await differing({ sourceRun, mirrorRun }).reds()).toEqual([]);
  });

  it("warns when every case gives the same answer", async () => {
    const { result, findings } = await differing({ sourceRun: "echo 1", mirrorRun: "echo '1'" }).check();
    expect([result, findings.at(-1)?.category]).toEqual(["GREEN", "pair.uniform"]);
  });

  it("reports the same for sides that cannot run at once", async () => {
    const exclusive = `mkdir ../busy || exit 1\nsleep 0.05; rmdir ../busy; ${DOUBLES}`;
    expect(await differing({}, { "b/run.sh": exclusive }).reds()).toEqual([]);
  });

  it("takes its count from the flag, then the environment, and says when that is fewer", async () => {
    const project = differing({ generator: 'test "$FPL_PAIR_SEED" = 7 && sh cases.sh' });
    project.env.FPL_PAIR_CASES = "2";
    const { findings, remarks } = await project.check({ seed: 7 });
    expect([findings.at(-1)?.message, remarks]).toEqual([
      "double: FPL_PAIR_CASES cut the differential to 2 of its 6 cases.",
      ["double: the sides agree on 2 cases (seed 7)."],
    ]);
    expect((await project.check({ seed: 7, cases: 8 })).remarks).toEqual([expect.stringContaining("8 cases")]);
  });
});

describe("a bite", () => {
  const BITE = { file: "b/run.sh", find: "* 2", replace: "* 3" };

  it("proves a differential, until one of its files changes", async () => {
    const project = differing({}, {}, { bite: { ...BITE, compile: "sh -n b/run.sh" } });
    expect(await project.standing()).toBe("never verified");
    const { result, remarks } = await project.verify();
    expect([result, remarks.slice(0, 3)]).toEqual([
      "GREEN",
      ["intact", "mutated", "restored"].map((stage) => `double: compile with b/run.sh ${stage}: exit 0`),
    ]);
    expect([project.git("status", "--short"), await project.standing()]).toEqual(["", "proven"]);
    project.write({ "a/run.sh": `${DOUBLES}\n` });
    expect(await project.standing()).toBe("stale");
  });

  it("compares nothing until a mutant's build has been replaced", async () => {
    const sides = { source: "a/*", mirror: "b/*", parity: "cmp a/run.sh ../built" };
    const compile =
      "! grep -q down ../compiler && cp b/run.sh ../built && { cmp a/run.sh ../built || echo $THEN > ../compiler; }";
    const pairs = [
      { id: "first", ...sides },
      { id: "second", ...sides, bite: { ...BITE, compile } },
    ];
    const project = paired({}, { [PAIRS_FILE]: JSON.stringify(pairs), "../compiler": "up" });
    const state = async () => {
      await project.verify(["second"]);
      return (await project.reds()).map(({ category }) => category);
    };
    project.env.THEN = "down";
    expect([await state(), await state()]).toEqual([["pair.mutant_build"], ["pair.mutant_build"]]);
    project.env.THEN = "up";
    project.write({ "../compiler": "up" });
    expect(await state()).toEqual([]);
  });

  it.each<[string, object, string]>([
    ["a parity that compares a thing with itself", { parity: "cmp b/run.sh b/run.sh", bite: BITE }, "still passes"],
    ["an anchor that is missing", { parity: "true", bite: { ...BITE, find: "* 4" } }, "is not in b/run.sh"],
    ["an anchor that repeats", { parity: "true", bite: { ...BITE, find: "n" } }, "more than once"],
    ["a parity that is red already", { parity: "false", bite: BITE }, "fails with b/run.sh intact"],
    [
      "a mutant that does not compile",
      { differential: DIFFERENTIAL, bite: { ...BITE, replace: "((", compile: "sh -n b/run.sh" } },
      "The build fails",
    ],
    [
      "a mutant that cannot run",
      { differential: DIFFERENTIAL, bite: { ...BITE, find: "echo", replace: "ohce" } },
      "could not run with b/run.sh mutated",
    ],
    ["no bite", { parity: "true" }, "has no bite"],
  ])("fails for %s", async (_, entry, message) => {
    const project = paired(entry);
    expect(await project.verify()).toMatchObject({
      result: "RED",
      findings: [{ message: expect.stringContaining(message) }],
    });
    expect(project.git("status", "--short")).toBe("");
    expect(await project.standing()).toMatch(/^(failed|unproven)$/);
  });
});
