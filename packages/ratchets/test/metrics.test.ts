import { expect, it } from "vitest";
import { metricsRatchet } from "../src/index.js";
import { ratchetProject } from "./scratch-ratchet.js";

const [MANIFEST, BASELINE] = [".checkrein/metrics.json", ".checkrein/metrics-baseline.json"];
const REASON = "The new parser is worth its size.";
const SIZE = { name: "size", command: "sh size.sh", direction: "down" };
const manifest = (...metrics: object[]) => ({ [MANIFEST]: JSON.stringify({ version: 1, metrics }) });

async function armed(metric: object = SIZE, script = "echo 10") {
  const project = ratchetProject(metricsRatchet, { ...manifest(metric), "size.sh": script });
  await project.arm();
  const kinds = async () =>
    (await project.check()).findings.filter(({ status }) => status === "red").map(({ category }) => category);
  return { ...project, kinds };
}

it.each<[Record<string, string>, string[]]>([
  [{ "size.sh": "echo warning >&2; echo 9" }, []],
  [manifest({ ...SIZE, note: "Why" }, { name: "new", command: ["echo", "1"], direction: "up" }), []],
  [{ "size.sh": "echo 11" }, ["metric.worse"]],
  [{ "size.sh": "echo $$" }, ["metric.noisy"]],
  [{ "size.sh": "echo 9; false" }, ["metric.failing"]],
  [{ "size.sh": "echo 9.5" }, ["metric.failing"]],
  [{ "size.sh": "" }, ["metric.failing"]],
  [manifest({ ...SIZE, command: "echo 1" }), ["metric.redefined"]],
  [manifest({ ...SIZE, direction: "up" }), ["metric.redefined"]],
  [manifest(), ["metric.removed"]],
  [manifest(SIZE, SIZE), ["ratchet.error"]],
  [{ [BASELINE]: JSON.stringify({ version: 1, metrics: [{ ...SIZE, value: 99 }] }) }, ["metric.worse"]],
])("after %j, is red for %j", async (files, kinds) => {
  const project = await armed();
  project.write(files);
  expect(await project.kinds()).toEqual(kinds);
});

it("reads a JSON pointer", async () => {
  const project = await armed({ ...SIZE, direction: "up", extract: { pointer: "/a~1b/1" } }, `echo '{"a/b": [0, 7]}'`);
  project.write({ "size.sh": `echo '{"a/b": [9, 6]}'` });
  expect((await project.check()).findings).toMatchObject([{ message: 'The metric "size" went from 7 to 6.' }]);
});

it("records a worse figure only with a reason, which does not cover the next one", async () => {
  const project = await armed();
  project.write({ "size.sh": "echo 11" });
  expect(await project.record()).toMatchObject({ outcome: "refused" });
  expect(await project.record({ reason: REASON })).toMatchObject({ outcome: "recorded" });
  expect(await project.kinds()).toEqual([]);
  project.write({ "size.sh": "echo 12" });
  expect(await project.kinds()).toEqual(["metric.worse"]);
});

it("tightens gains, and arms no new metric", async () => {
  const project = await armed();
  project.write({ "size.sh": "echo 8", ...manifest(SIZE, { ...SIZE, name: "new" }) });
  await project.record({ mode: "tighten" });
  expect(JSON.parse(project.read(BASELINE))).toEqual({ version: 1, metrics: [{ ...SIZE, value: 8 }] });
});

it("runs nothing until it is armed, and arms no failing metric", async () => {
  const project = ratchetProject(metricsRatchet, manifest({ ...SIZE, command: "false" }));
  expect(await project.check()).toMatchObject({ result: "NOT ARMED", findings: [] });
  await expect(project.record()).rejects.toThrow('"size" failed');
});
