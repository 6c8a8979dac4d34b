// Nodes, and answers that keep their contracts.
export const finding = (file: string, more: object = {}) => ({
  file,
  line: 1,
  claim: `The code in ${file} loses an update.`,
  failure_path: "Two writers start at the same time.",
  severity: "LOW",
  ...more,
});
export const found = (...files: string[]) => ({ findings: files.map((file) => finding(file)) });
const UPHELD = { refuted: false, reason: "It is as it says." };
export const REFUTED = { refuted: true, reason: "A lock prevents it." };
export const exited = (exit: number) => ({ exit, command: "make", tail: "" });
export const SLICE = {
  branch: "main",
  diffSummary: "It adds the one missing file.",
  testsAdded: [],
  harnessCommand: "make",
  harnessExit: 0,
  evidence: ["The file is there."],
};
export const DECISION = {
  question: "Which store do we use?",
  options: [
    { option: "files", argued_by: "a", strongest_objection: "Files are slow to search." },
    { option: "sqlite", argued_by: "b", strongest_objection: "It needs a native module." },
  ],
  chosen: "files",
  rationale: "Files can be read, merged and mended by hand, which matters most.",
  overturned_prior: false,
  frozen_by: "none",
  reversible: true,
  evidence: [],
};

/** What an agent says where a test does not. */
export const USUAL: Record<string, unknown> = {
  FindingsV1: found(),
  VerdictV1: UPHELD,
  HarnessCheckV1: exited(0),
  SliceV1: SLICE,
  DecisionV1: DECISION,
  RedTeamV1: { verdict: "SHIP", findings: [] },
  ProofV1: { verdict: "SOUND", surface: ["tests"], findings: [] },
};

export const node = (id: string, ...parts: object[]) =>
  Object.assign({ id, prompt: `Do ${id}.`, contract: "FindingsV1" }, ...parts);
export const after = (id: string) => ({ after: id, prompt: "Use {{prev}}." });
export const guarding = (id: string) => ({
  independent: true,
  verifies: id,
  contract: "HarnessCheckV1",
  haltWhen: "exit != 0",
});
export const proving = (id: string) => ({ ...guarding(id), verify: "prove:test", contract: "ExecutionV1" });
export const refuting = (verify: string) => ({ verify, verifyOver: "findings" });
export const sweeping = (untilDryRounds: number, maxRounds: number, dedupeBy = ["file"]) => ({
  prompt: "Not {{seen}}.",
  verifyOver: "findings",
  repeat: { untilDryRounds, maxRounds, dedupeBy },
});
export const FAN = { foreach: "areas" };
export const MUTATING = { mutates: true, contract: "SliceV1" };
export const EFFECT = { irreversible: true, contract: "SliceV1" };
export const PARKED = {
  actor: "human",
  contract: "HarnessCheckV1",
  release: { instructions: "Sign it.", whyNotAgent: "It takes a key.", proofContract: "HarnessCheckV1" },
};
