// The axiom audit on the real Coq and Lean.
import { describe, expect, it } from "vitest";
import { scratch } from "../harness.js";

function audited(files: Record<string, string>, ...headlines: string[]) {
  const project = scratch({ files: { ".gitignore": ".lake\n*.vo*\n*.glob\n*.aux\n", ...files } });
  const flags = headlines.flatMap((id) => ["--headline", id]);
  expect(project.cli("ratchet", "baseline", "--axioms", ...flags)).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("rests on"),
  });
  project.commit("Arm");
  const recorded: Record<string, { axioms: string[] }> = JSON.parse(
    project.read(".checkrein/axioms-baseline.json"),
  ).headlines;
  return {
    ...project,
    recorded: headlines.map((id) => recorded[id]?.axioms),
    check() {
      const { exit, stdout } = project.cli("ratchet", "check", "axioms", "--json");
      return { exit, findings: JSON.parse(stdout).ratchets[0].findings };
    },
  };
}

describe("Coq", () => {
  const MAIN = "coq:my proofs/theories/Main.v:main'";
  const LEMMAS = "my proofs/theories/Lemmas.v";
  const lemmas = (proof: string) =>
    `Axiom old : forall n : nat, n = n.\nAxiom cheat : False.\nLemma step : 1 = 1 /\\ True.\n${proof}\n`;
  const files = {
    "my proofs/_CoqProject": '# The library.\n-R theories Bank\n-arg "-w -deprecated"\ntheories/Main.v\n',
    [LEMMAS]: lemmas("Proof. split; [apply old | exact I]. Qed."),
    "my proofs/theories/Main.v": `Require Import Bank.Lemmas.
Module Inner. Theorem main' : 1 = 1. Proof. apply step. Qed. End Inner.
Theorem closed : True. Proof. exact I. Qed.\n`,
  };

  it("finds an assumption in a supporting lemma, though its compiled file is from before", () => {
    const project = audited(files, MAIN, "coq:my proofs/theories/Main.v:closed");
    expect(project.recorded).toEqual([["old"], []]);
    expect(project.git("status", "--porcelain", "--ignored", "my proofs")).toBe("");
    for (const file of ["Lemmas.v", "Main.v"])
      expect(project.run("coqc", ["-R", ".", "Bank", file], { cwd: "my proofs/theories" })).toMatchObject({ exit: 0 });
    expect(project.check()).toEqual({ exit: 0, findings: [] });

    project.write({ [LEMMAS]: lemmas("Proof. split; [apply old | destruct cheat]. Qed.") });
    expect(project.check()).toMatchObject({ exit: 1, findings: [{ id: `axioms:${MAIN}:cheat` }] });
    project.write({ [LEMMAS]: lemmas("Proof. auto. Qed.") });
    expect(project.check()).toMatchObject({ exit: 0, findings: [{ category: "axioms.fewer" }] });
    project.write({ [LEMMAS]: lemmas("Proof. Qed.") });
    const unreadable = { category: "axioms.unreadable", detail: expect.stringContaining("Lemmas.v") };
    expect(project.check()).toMatchObject({ exit: 1, findings: [unreadable, unreadable] });
  });

  it("stays green when files are renamed", () => {
    const project = audited(files, MAIN);
    project.git("mv", LEMMAS, "my proofs/theories/Facts.v");
    project.git("rm", "-q", "my proofs/theories/Main.v");
    project.write({ "my proofs/theories/sub/Top.v": files["my proofs/theories/Main.v"].replace("Lemmas", "Facts") });
    expect(project.check()).toEqual({ exit: 0, findings: [] });
  });

  it("takes a library's name from dune", () => {
    const project = audited(
      {
        "theories/dune": "(coq.theory\n (name Bank))\n",
        "theories/Base.v": "Axiom base : False.\n",
        "theories/sub/Top.v": "From Bank Require Import Base.\nLemma top : False. Proof. exact base. Qed.\n",
      },
      "coq:theories/sub/Top.v:top",
    );
    expect(project.recorded).toEqual([["base"]]);
  });

  it("needs no project file, and sees a check that was turned off", () => {
    const project = audited(
      {
        "Base.v": "Lemma base : True. Proof. exact I. Qed.\n",
        "Top.v":
          "Require Import Base Classical.\nTheorem top : True /\\ (True \\/ ~ True). Proof. split; [exact base | apply classic]. Qed.\n",
      },
      "coq:Top.v:top",
    );
    expect(project.recorded).toEqual([["Classical_Prop.classic"]]);
    project.write({
      "Base.v":
        "Unset Guard Checking.\nFixpoint loop (n : nat) : True := loop n.\nSet Guard Checking.\nLemma base : True. Proof. exact (loop 0). Qed.\n",
    });
    expect(project.check()).toMatchObject({
      exit: 1,
      findings: [{ id: "axioms:coq:Top.v:top:loop is assumed to be guarded" }],
    });
  });
});

describe("Lean", () => {
  const MAIN = "lean:proofs/src/Bank.lean:main'";
  const lemmas = (proof: string) => ({
    "proofs/src/Bank/Lemmas.lean": `axiom cheat : False\ntheorem step (p : Prop) : p ∨ ¬p := ${proof}\n`,
  });

  it("finds an assumption in a supporting lemma, though its compiled file is from before", () => {
    const project = audited(
      {
        "proofs/lakefile.toml": 'name = "bank"\n\n[[lean_lib]]\nname = "Bank"\nsrcDir = "src"\n',
        ...lemmas("Classical.em p"),
        "proofs/src/Bank.lean": `import Bank.Lemmas
namespace Bank
theorem main' (p : Prop) : p ∨ ¬p := step p
theorem _root_.closed : True := trivial
end Bank\n`,
      },
      MAIN,
      "lean:proofs/src/Bank.lean:closed",
    );
    expect(project.recorded).toEqual([["Classical.choice", "Quot.sound", "propext"], []]);
    expect(project.check()).toEqual({ exit: 0, findings: [] });

    project.write(lemmas("cheat.elim"));
    expect(project.check()).toMatchObject({ exit: 1, findings: [{ id: `axioms:${MAIN}:cheat` }, { status: "note" }] });
    project.write(lemmas("sorry"));
    expect(project.check()).toMatchObject({
      exit: 1,
      findings: [{ id: `axioms:${MAIN}:sorryAx` }, { status: "note" }],
    });
    project.write(lemmas("rfl"));
    expect(project.check()).toMatchObject({
      exit: 1,
      findings: [{ category: "axioms.unreadable" }, { status: "red" }],
    });
  });

  it("reads a lakefile that is written in Lean", () => {
    const lakefile = "import Lake\nopen Lake DSL\npackage bank\nlean_lib Bank\n";
    const project = audited(
      { "lakefile.lean": lakefile, "Bank.lean": "theorem t : 1 = 2 := sorry\n" },
      "lean:Bank.lean:t",
    );
    expect(project.recorded).toEqual([["sorryAx"]]);
  });

  it("audits a file that belongs to no package", () => {
    const project = audited(
      { "One.lean": "axiom a : False\nprivate theorem t : 1 = 2 := a.elim\n" },
      "lean:One.lean:t",
    );
    expect(project.recorded).toEqual([["a"]]);
  });
});
