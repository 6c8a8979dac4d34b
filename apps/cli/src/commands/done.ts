import { CONFIG_FILE, type Config } from "@checkrein/contracts";
import { branchPoint, checkDone, type DoneOptions } from "@checkrein/done-gate";
import { configAtCommit, configInForce, unapprovedConfig } from "@checkrein/runtime";
import { requireRepository } from "@checkrein/workspace";
import { INSPECTORS } from "../inspectors.js";
import { recordsOf } from "../project.js";
import { reportToGitHub, withoutWorkflowCommands } from "../reports/github.js";
import { showProgress, showVerdict } from "../reports/verdict.js";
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

/** A branch is judged by its base's config, so that it cannot loosen the rules that it is held to. */
async function configFor(root: string, base: string | undefined): Promise<Config> {
  const fromBase = base === undefined ? undefined : await configAtCommit(root, base);
  if (fromBase) return fromBase;
  if (base !== undefined) console.error(`The base has no ${CONFIG_FILE}, so this branch's own applies.`);

  const config = await configInForce(root, recordsOf(root));
  if (unapprovedConfig(root, recordsOf(root))) {
    console.error(
      `An agent changed ${CONFIG_FILE} without approval, so the earlier checks apply. \`checkrein approve\` shows the change.`,
    );
  }
  return config;
}

function isSet(variable: string): boolean {
  return !["", "0", "false"].includes(process.env[variable] ?? "");
}
