import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ACKS_FILE, PAIRS_FILE, addAck, alarmsOf, hashFiles, pairGuard, pruneAcks, readPairs } from "../src/index.js";
import { DIFFERENTIAL, WHY, paired } from "./project.js";

type Project = ReturnType<typeof paired>;
const alarms = (project: Project) =>
  project.within((change, { root }) => alarmsOf(readPairs(root) ?? [], change, root));
const kinds = async (project: Project, base?: string) => (await project.reds({}, base)).map(({ category }) => category);

async function acknowledge(project: Project) {
  for (const { pair, sha } of await alarms(project)) await addAck(project.root, { pair, source_sha: sha, why: WHY });
}

it("hashes files as other tools do", async () => {
  const { root } = paired({}, { "a.txt": "hi\n" });
  expect(await hashFiles(root, ["a.txt"])).toBe("a292e22f39eee924398238ecd8c12a0d5b521d2cddefd4432ee2fea7e38fac9d");
  expect(await hashFiles(root, ["gone", "a.txt"])).toBe(
    await hashFiles(paired({}, { "a.txt": "hi\n", gone: "<deleted>" }).root, ["a.txt", "gone"]),
  );
});

it.each<[string, string[], string[]]>([
  ["a deletion", ["rm", "a/more.sh"], ["a/more.sh"]],
  ["a rename out of the side", ["mv", "a/more.sh", "more.sh"], ["a/more.sh"]],
  ["a rename within it", ["mv", "a/more.sh", "a/less.sh"], ["a/less.sh", "a/more.sh"]],
])("counts %s", async (_, args, files) => {
  const project = paired({}, { "a/more.sh": "" });
  project.git(...args);
  expect(await alarms(project)).toMatchObject([{ side: "source", files }]);
});

it("counts an untracked file, and a commit since the base, and refuses a base that does not resolve", async () => {
  const project = paired({ why: "They must agree." });
  project.write({ "a/new.sh": "" });
  expect(await project.reds()).toMatchObject([
    { message: expect.stringContaining("a/new.sh changed"), detail: expect.stringContaining("They must agree.") },
  ]);
  project.commit();
  expect([await kinds(project), await kinds(project, "HEAD~")]).toEqual([[], ["pair.co_change"]]);
  await expect(project.check({}, "mian")).rejects.toThrow('"mian" is not a commit');
});

it("is quiet when both sides changed, or only the mirror", async () => {
  const project = paired();
  project.write({ "b/run.sh": "" });
  expect(await kinds(project)).toEqual([]);
  project.write({ "a/run.sh": "" });
  expect(await kinds(project)).toEqual([]);
});

it.each([
  ["a/run.sh", false],
  ["b/run.sh", true],
])("lets an ack clear a change of %s until the next edit, and prunes it then", async (file, symmetric) => {
  const project = paired({ symmetric });
  project.write({ [file]: "one" });
  expect(await kinds(project)).toEqual(["pair.co_change"]);
  await acknowledge(project);
  expect(await project.check()).toMatchObject({
    result: "GREEN",
    findings: [{ message: expect.stringContaining(WHY) }],
  });
  expect(await pruneAcks(project.root, await alarms(project))).toEqual([]);

  project.write({ [file]: "two" });
  expect((await project.check()).findings).toMatchObject([
    { status: "red", message: expect.stringContaining("for older bytes") },
    { status: "note", category: "pair.spent_ack" },
  ]);
  expect(await pruneAcks(project.root, await alarms(project))).toHaveLength(1);
  expect(project.read(ACKS_FILE)).toBe("[]\n");
});

it("holds an ack for a submodule to its commit, whether or not it is checked out", async () => {
  const project = paired();
  const advance = () => project.git("-C", "a/sub", "commit", "--allow-empty", "--message", "Next");
  project.git("init", "a/sub");
  advance();
  await acknowledge(project);
  expect(await kinds(project)).toEqual([]);
  advance();
  expect(await kinds(project)).toEqual(["pair.co_change"]);

  await acknowledge(project);
  project.commit();
  fs.rmSync(path.join(project.root, "a/sub/.git"), { recursive: true });
  expect(await kinds(project, "HEAD~")).toEqual([]);
});

it("lets no ack excuse a failing parity", async () => {
  const project = paired({ parity: "cmp a/run.sh b/run.sh" });
  project.write({ "a/run.sh": "" });
  await acknowledge(project);
  expect(await kinds(project)).toEqual(["pair.parity"]);
});

it.each([
  [{ pair: "double", source_sha: "0", why: `${" ".repeat(60)}Fine.` }, "60 characters"],
  [{ pair: "dobule", source_sha: "0", why: WHY }, "not a declared pair"],
  [{ pair: "double", source_sha: "0", why: WHY, by: "me" }, "not a known key"],
])("refuses the ack %j", async (ack, message) => {
  await expect(paired({}, { [ACKS_FILE]: JSON.stringify([ack]) }).check()).rejects.toThrow(message);
});

it("is red for a side that matches nothing after a rename", async () => {
  const project = paired();
  project.git("mv", "b", "c");
  expect(await kinds(project)).toEqual(["pair.unmatched"]);
  project.commit();
  expect(await kinds(project)).toEqual(["pair.unmatched"]);
});

it("names a glob that a rename left dead beside a live one, at a stop only when that is new", async () => {
  const project = paired({ mirror: ["b/*", "c/*"] }, { "c/run.sh": "" });
  const atStop = () =>
    project.within(async (change, context) => pairGuard.inspect(change, { ...context, scope: "changes" }));
  const dead = [{ status: "note", message: "double: no file matches c/* in its mirror." }];
  project.git("mv", "c", "d");
  expect(await atStop()).toMatchObject(dead);
  project.commit();
  expect([await atStop(), (await project.check()).findings]).toMatchObject([[], dead]);
});

it("names a file that is on both sides, where no change can be one-sided", async () => {
  expect((await paired({ mirror: "*/run.sh" }).check()).findings).toMatchObject([
    { category: "pair.overlap", message: expect.stringContaining("both sides match a/run.sh") },
  ]);
});

it.each([
  [{ parity: "true" }, []],
  [{ parity: "true", differential: DIFFERENTIAL }, ["pair.dropped"]],
])("in the gate, judges %j becoming a differential alone", async (entry, categories) => {
  const project = paired(entry);
  project.write({
    [PAIRS_FILE]: JSON.stringify([{ id: "double", source: "a/*", mirror: "b/*", differential: DIFFERENTIAL }]),
  });
  const findings = await project.within(async (change, context) => pairGuard.inspect(change, context));
  expect(findings.filter(({ status }) => status === "red").map(({ category }) => category)).toEqual(categories);
});

it.each<[object, string | undefined]>([
  [{ source: "a/run.sh" }, "no pair covers a/more.sh now"],
  [{ symmetric: false }, "it is no longer symmetric"],
  [{ differential: { ...DIFFERENTIAL, cases: 2 } }, "its cases went from 6 to 2"],
  [{ source: ["a/run.sh", "a/more.sh"], why: "The same files." }, undefined],
  [{ differential: { ...DIFFERENTIAL, cases: 7 } }, undefined],
])("in the gate, judges an entry that gains %j", async (edit, loss) => {
  const entry = { id: "double", source: "a/*", mirror: "b/*", symmetric: true, differential: DIFFERENTIAL };
  const project = paired(entry, { "a/more.sh": "" });
  project.write({ [PAIRS_FILE]: JSON.stringify([{ ...entry, ...edit }]) });
  const findings = await project.within(async (change, context) => pairGuard.inspect(change, context));
  expect(findings.filter(({ status }) => status === "red")).toMatchObject(
    loss ? [{ message: `double: ${loss}.`, isFinal: false }] : [],
  );
});

it("in the gate, is red for a dropped pair or parity, unless its code went too", async () => {
  const project = paired({ parity: "true" });
  const inspect = async () =>
    (await project.within(async (change, context) => pairGuard.inspect(change, context))).map(
      ({ category }) => category,
    );
  project.write({ [PAIRS_FILE]: '[{ "id": "renamed", "source": "a/*", "mirror": "b/*" }]' });
  expect(await inspect()).toEqual(["pair.dropped"]);
  project.write({ [PAIRS_FILE]: "[" });
  expect(await inspect()).toEqual(["pair.error"]);
  fs.rmSync(path.join(project.root, PAIRS_FILE));
  expect([await inspect(), (await project.check()).result]).toEqual([["pair.dropped"], "DORMANT"]);
  project.git("rm", "-r", "b");
  expect(await inspect()).toEqual([]);
});
