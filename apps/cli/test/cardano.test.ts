import { expect, it } from "vitest";
import { BIN, DONE, blocked, governed, scratch } from "./harness.js";

const blueprint = (bytes: number) =>
  JSON.stringify({
    validators: [
      {
        title: "v.spend",
        datum: { schema: { dataType: "bytes" } },
        redeemer: { schema: {} },
        compiledCode: "00".repeat(bytes),
      },
    ],
  });

it("blocks a stop on an oversized script, with no configuration", () => {
  const session = governed().session().start();
  session.write("plutus.json", blueprint(16_385));
  expect(session.stop()).toMatchObject(blocked(/16,385 bytes/));
  session.write("plutus.json", blueprint(16_384));
  expect(session.stop()).toMatchObject(DONE);
});

it("reports the budget with exit 0, and checks it with exit 1", () => {
  const project = scratch({ files: { "plutus.json": blueprint(200), "../p.json": '{"maxTxSize":100}' } });
  const table = expect.stringMatching(/200 bytes, 200.0% of the limit[^]*p\.json/);
  expect(project.cli("ratchet", "report", "budget", "--params", "../p.json")).toMatchObject({ exit: 0, stdout: table });
  expect(project.cli("ratchet", "check", "budget", "--params", "../p.json")).toMatchObject({ exit: 1, stdout: table });
});

it("scans a blueprint, and checks values against it", () => {
  const project = scratch({ files: { "plutus.json": blueprint(1), "values.txt": "\uFEFF40\r\n" } });
  expect(project.cli("blueprint", "scan")).toMatchObject({
    exit: 0,
    stdout: expect.stringMatching(/typed[^]*opaque[^]*blind/),
  });
  expect(project.cli("blueprint", "check")).toMatchObject({ exit: 0, stdout: expect.stringContaining("NOT ARMED") });
  const conform = (input: string, ...args: string[]) =>
    project.run("node", [BIN, "blueprint", "conform", "--validator", "v.spend", "--purpose", "datum", ...args], {
      input,
    });
  expect(conform("", "--from", "values.txt", "--blueprint", "plutus.json")).toMatchObject({ exit: 0 });
  expect(conform("07\n")).toMatchObject({ exit: 1, stdout: "line 1: REFUSED datum: wanted bytes, found 7\n" });
  expect(conform("\n")).toMatchObject({ exit: 2 });
  expect(conform("40", "--validator", "v")).toMatchObject({ exit: 2, stderr: expect.stringContaining('"v.spend"?') });
});
