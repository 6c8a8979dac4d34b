import fs from "node:fs";
import path from "node:path";
import { linkTools } from "@checkrein/testkit";
import { parseWorkFile, workFileTemplate } from "@checkrein/work-file";
import { expect, it } from "vitest";
import { BIN, scratch } from "./harness.js";

const BANK = "method Withdraw(n: nat) returns (r: nat)\n  ensures r <= n\n{ r := 0; }\n";
const SOUND = { verdict: "SOUND", surface: ["bank.dfy"], findings: [] };

/** `proverExit` is that of a stand-in for the prover. Without one, no prover is installed. */
function audited(check: string, files: Record<string, string> = {}, proverExit?: number) {
  const project = scratch({
    files: { "bank.dfy": BANK, "checkrein.config.json": JSON.stringify({ checks: { verify: check } }), ...files },
  });
  const PATH = linkTools(path.join(project.folder, "bin"));
  if (proverExit !== undefined)
    fs.writeFileSync(path.join(PATH, "dafny"), `#!/bin/sh\nexit ${proverExit}\n`, { mode: 0o755 });
  const audit = (answer?: object, ...args: string[]) => {
    const flags = [...args, "--json", ...(answer ? ["--answer", "-"] : [])];
    const { exit, stdout } = project.run("node", [BIN, "proof-audit", ...flags], {
      env: { PATH },
      input: JSON.stringify(answer ?? {}),
    });
    return { exit, ...JSON.parse(stdout) };
  };
  return { ...project, audit };
}

const harness = (full: string, changed: string) => ({
  "scripts/harness.sh": `full() {\n  ${full}\n}\nchanged() {\n  ${changed}\n}\ncase "$1" in\n  --changed) dafny verify "$2" ;;\n  *) full ;;\nesac\n`,
});

it.each<[string, Record<string, string>, string]>([
  ["dafny verify bank.dfy", {}, "declared"],
  [
    "npm test",
    { "package.json": '{ "scripts": { "test": "tsc && npm run prove", "prove": "dafny verify bank.dfy" } }' },
    "declared",
  ],
  [
    "cd proofs && make",
    { "proofs/Makefile": ".PHONY: all\nall: prove\nprove:\n\t@dafny verify bank.dfy\n" },
    "declared",
  ],
  ["true", harness("dafny verify bank.dfy", "true"), "declared"],
  ["true", harness("true # dafny verify", 'dafny verify "$1"'), "missing"],
  ["dafny verify bank.dfy || true", {}, "missing"],
  ["echo dafny verify", {}, "missing"],
  [
    "npm test",
    { "package.json": '{ "scripts": { "test": "npm test", "prove": "dafny verify bank.dfy" } }' },
    "missing",
  ],
])("with the check %s and %j, the prover is %s", (check, files, status) => {
  const { exit, steps, proof } = audited(check, files, 0).audit();
  expect(steps).toMatchObject([{ command: "dafny verify", status }]);
  expect({ exit, proof }).toMatchObject(
    status === "missing"
      ? { exit: 1, proof: { verdict: "WEAKENED", findings: [{ severity: "CRITICAL" }] } }
      : { exit: 0, proof: null },
  );
});

it("is never SOUND where a script skips a prover that is not installed", () => {
  const project = audited("if command -v dafny; then dafny verify bank.dfy; fi");
  expect(project.audit(SOUND)).toMatchObject({
    checks: [{ status: "pass" }],
    proof: { verdict: "UNPROVEN", checker: "NOT RUN: dafny verify" },
  });
});

it.each([
  [0, "SOUND"],
  [4, "UNPROVEN"],
])("runs the prover itself, and records what its exit %i earns", (proverExit, outcome) => {
  const project = audited("dafny verify bank.dfy", { "WORK.md": workFileTemplate() }, proverExit);
  expect(project.audit(SOUND)).toMatchObject({ exit: 0, proof: { verdict: outcome } });
  expect(parseWorkFile(project.read("WORK.md"))?.evidence).toMatchObject([{ source: "proof-audit", outcome }]);
});

it("does not let an auditor overrule a red ratchet", () => {
  const project = audited("dafny verify bank.dfy", {}, 0);
  project.cli("ratchet", "baseline");
  project.commit();
  project.write({ "bank.dfy": BANK.replace("r := 0;", "assume false;") });
  project.commit();
  expect(project.audit(SOUND, "HEAD~")).toMatchObject({
    exit: 1,
    proof: { verdict: "WEAKENED", findings: [{ finding: expect.stringContaining("bank.dfy:3") }] },
  });
});

it("refuses an answer that is not a ProofV1", () => {
  expect(audited("true").audit({ ...SOUND, surface: [] })).toMatchObject({
    exit: 2,
    error: { message: expect.stringContaining('"surface"') },
  });
});

it("does not apply to a project with nothing to prove", () => {
  expect(scratch({ files: { "a.py": "" } }).cli("proof-audit")).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("NOT-APPLICABLE"),
  });
});
