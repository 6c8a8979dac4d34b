import { createScratch } from "@checkrein/testkit";
import { afterAll, describe, expect, inject, it, onTestFinished } from "vitest";
import { createConsumer, devTool, outputOf, tarballOf, withSiblings } from "./consumer.js";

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
  consumer.npmInstall(...withSiblings("@checkrein/engine-temporal"));
  expect(worker()).toContain("Temporal cannot be reached at 127.0.0.1:1");
});
