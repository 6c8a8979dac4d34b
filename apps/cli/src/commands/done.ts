import { branchPoint, checkDone, type DoneOptions } from "@checkrein/done-gate";
import { requireRepository } from "@checkrein/workspace";
import { INSPECTORS } from "../inspectors.js";
import { configFor } from "../judging-config.js";
import { recordsOf } from "../project.js";
import { reportToGitHub, withoutWorkflowCommands } from "../reports/github.js";
import { showProgress, showVerdict } from "../reports/verdict.js";
import { refuseOversizedFiles } from "../size-limit.js";
import { printJson } from "../terminal.js";

interface DoneFlags {
  against?: string;
  all?: boolean;
  github?: boolean;
  json?: boolean;
}

export async function done({
  against,
  all = false,
  github = isSet("GITHUB_ACTIONS"),
  json = false,
}: DoneFlags): Promise<number> {
  const { root } = requireRepository(".");
  refuseOversizedFiles(root);
  const base = against === undefined ? undefined : await branchPoint(root, against);
  const options: DoneOptions = {
    cwd: root,
    base,
    config: await configFor(root, base),
    inspectors: INSPECTORS,
    includesCi: all || isSet("CI"),
    projectRecords: recordsOf(root),
  };

  if (json) {
    const verdict = await checkDone(options);
    printJson({ base: base ?? null, ...verdict });
    return verdict.status === "pass" ? 0 : 1;
  }
  const show = async (): ReturnType<typeof checkDone> =>
    showVerdict(await checkDone({ ...options, onProgress: showProgress }));
  const verdict = await (github ? withoutWorkflowCommands(show) : show());
  if (github) reportToGitHub(verdict);
  return verdict.status === "pass" ? 0 : 1;
}

function isSet(variable: string): boolean {
  return !["", "0", "false"].includes(process.env[variable] ?? "");
}
