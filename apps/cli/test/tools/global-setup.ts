import { findProgram } from "@checkrein/testkit";

export default function requireProvers() {
  const missing = ["coqc", "lean", "lake", "python3"].filter((program) => !findProgram(program));
  if (missing.length > 0)
    throw new Error(`test:tools needs ${missing.join(", ")} on the PATH. .ci/run shows how to install Coq and Lean 4.`);
}
