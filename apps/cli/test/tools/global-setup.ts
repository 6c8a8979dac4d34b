import { findProgram } from "@checkrein/testkit";

export default function requireTools() {
  const missing = ["coqc", "lean", "lake", "python3", "temporal", "weed", "zsh", "fish", "pwsh", "script"].filter(
    (program) => !findProgram(program),
  );
  if (missing.length > 0)
    throw new Error(`test:tools needs ${missing.join(", ")} on the PATH. .ci/run shows how to install them.`);
}
