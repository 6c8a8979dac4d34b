import { execFileSync } from "node:child_process";
import { createScratch } from "@checkrein/testkit";
import { afterAll, describe, expect, inject, it, onTestFinished } from "vitest";
import { createConsumer, devTool, outputOf, tarballOf } from "./consumer.js";

const scratch = createScratch({ git: "none" });
afterAll(() => {
  scratch.remove();
});

describe.each(Object.entries(inject("tarballs")))("the tarball of %s", (_name, tarball) => {
  it("passes publint", () => {
    outputOf(scratch.run(devTool("publint"), ["run", tarball, "--strict"]));
  });

  it("has types that resolve", () => {
    outputOf(scratch.run(devTool("attw"), [tarball, "--profile", "esm-only", "--no-definitely-typed"]));
  });
});

it("@checkrein/policy-core works without the CLI", () => {
  const consumer = createConsumer();
  onTestFinished(() => {
    consumer.remove();
  });
  consumer.npmInstall(...new Set(withSiblings("@checkrein/policy-core")));

  expect(consumer.exists("node_modules/checkrein")).toBe(false);
  expect(consumer.decisionsFrom("@checkrein/policy-core")).toEqual(["allow", "deny"]);
});

it("the CLI finds the Temporal engine once that is installed beside it", () => {
  const consumer = createConsumer();
  onTestFinished(() => {
    consumer.remove();
  });
  const worker = () =>
    consumer.run("node", [
      "node_modules/checkrein/dist/bin.cjs",
      "worker",
      "--store",
      "store",
      "--address",
      "127.0.0.1:1",
    ]).stderr;
  consumer.npmInstall(tarballOf("checkrein"));
  expect(worker()).toContain("The Temporal engine is not installed");
  consumer.npmInstall(...new Set(withSiblings("@checkrein/engine-temporal")));
  expect(worker()).toContain("Temporal cannot be reached at 127.0.0.1:1");
});

/** A package's tarball and those of the siblings that it depends on, since no registry has them. */
function withSiblings(name: string): string[] {
  const tarball = tarballOf(name);
  const manifest = JSON.parse(execFileSync("tar", ["-xzOf", tarball, "package/package.json"], { encoding: "utf8" }));
  const siblings = Object.keys(manifest.dependencies ?? {}).filter((other) => other in inject("tarballs"));
  return [tarball, ...siblings.flatMap(withSiblings)];
}
