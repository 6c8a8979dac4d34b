import { CONFIG_FILE, WORK_FILE, formatDuration } from "@checkrein/contracts";
import { checkDone } from "@checkrein/done-gate";
import { loadConfig } from "@checkrein/runtime";
import { findWorkFile } from "@checkrein/work-file/find";
import { requireRepository } from "@checkrein/workspace";
import { showProgress } from "../reports/verdict.js";
import { detectHosts } from "../setup/detect-hosts.js";
import { applyEdits, describeEdits, listEdits } from "../setup/edits.js";
import { describeHomeHooks, setHomeHooks } from "../setup/git-settings.js";
import { hostsNamed } from "../setup/hosts.js";
import { rememberThisInstall } from "../setup/launcher.js";
import { missingPrograms } from "../setup/missing-programs.js";
import { migrationHints } from "../setup/old-layouts.js";
import { planInit } from "../setup/plan-init.js";
import { explainCommandHooks } from "../setup/plan-resident.js";
import { planWork } from "../setup/plan-work.js";
import { ratchetOffers } from "../setup/ratchet-offers.js";
import { readReceipt } from "../setup/receipt.js";
import { ask, confirm, hasTerminal, paint, printJson } from "../terminal.js";

const SLOW_CHECK_MS = 120_000;

interface InitFlags {
  yes?: boolean;
  home?: boolean;
  skills?: boolean;
  resident?: boolean;
  work?: boolean;
  goal?: string;
  json?: boolean;
}

export async function init(names: string[], flags: InitFlags): Promise<number> {
  const { yes = false, home = false, skills = false, json = false } = flags;
  const canAsk = hasTerminal() && !json && !yes;
  const { root } = requireRepository(".");
  const receipt = readReceipt(root);
  const { env } = process;
  const { ids, why } = names.length > 0 ? { ids: names, why: undefined } : detectHosts(root, receipt, env);
  const chosen = hostsNamed(ids, root, env);
  const stranded = flags.resident ? chosen.flatMap(({ resident }) => resident?.strands ?? []) : [];
  const whyNot = flags.resident ? explainCommandHooks(chosen) : [];
  const hosts = hostsNamed([...ids, ...stranded], root, env);
  const { checks: declared } = loadConfig(root);
  const answers = flags.work && canAsk && !findWorkFile(root) ? await askAboutWork(flags.goal) : { goal: flags.goal };
  if (!answers) {
    console.error("Nothing was written.");
    return 0;
  }
  const work = flags.work ? await planWork(root, declared, answers) : undefined;
  const resident = flags.resident ?? "as-wired";
  const plan = planInit(root, hosts, receipt, { editsHome: home, placesSkills: skills, work, env, resident });
  const { checks, edits, allowsHomeHooks, snippets } = plan;
  const warnings = [...plan.warnings, ...missingPrograms(root, checks, env).map(({ what, fix }) => `${what} ${fix}`)];
  const hints = await migrationHints(root, env);
  const hasChanges = edits.length > 0 || allowsHomeHooks;
  const notes = [
    ...hosts.flatMap(({ name, activation }) => (activation ? `${name}: ${activation}` : [])),
    ...plan.residents.flatMap(({ name, resident }) => (resident ? `${name}: ${resident.activation}` : [])),
    ...whyNot,
    ...hosts
      .filter(({ id }) => !chosen.some((host) => host.id === id))
      .map(({ name }) => `${name} gets hooks of its own, as it cannot share resident ones.`),
  ];
  const say = (text: string): void => {
    if (!json) console.log(text);
  };

  say(`Project  ${root}`);
  say(`Hosts    ${hosts.map(({ name }) => name).join(", ")}${why ? ` (${why})` : ""}`);
  say(`Checks   ${checks.map(({ run }) => run).join(", ") || "none"}\n`);
  for (const hint of hints) say(`${paint("yellow", "Warning:")} ${hint}\n`);
  if (edits.length > 0) say(`${describeEdits(edits)}\n`);
  if (allowsHomeHooks) say(describeHomeHooks(true));
  if (!hasChanges)
    say(snippets.length > 0 ? "No file in the project needs to change." : "Already set up. No file needs to change.");

  const isAgreed = yes || !hasChanges || (canAsk && (await confirm("Write these files?")));
  if (isAgreed) {
    rememberThisInstall();
    applyEdits(root, edits);
    if (allowsHomeHooks) setHomeHooks(root, env, true);
  }
  if (json)
    printJson({
      root,
      hosts: hosts.map(({ id }) => id),
      checks,
      edits: listEdits(edits),
      isWritten: isAgreed,
      snippets,
      warnings: [...hints, ...warnings],
      notes,
    });
  if (!isAgreed) {
    console.error(
      canAsk ? "Nothing was written." : "Nothing was written, as there is no terminal to ask in. Add --yes to write.",
    );
    return canAsk ? 0 : 2;
  }

  if (edits.length > 0)
    say(`${paint("green", "checkrein is set up.")} Commit the project's files, and start a new agent session.`);
  if (work)
    say(`Fill in ${findWorkFile(root) ?? WORK_FILE}, get \`checkrein done\` green, and then run \`checkrein loop\`.`);
  for (const { host, file, text } of snippets) {
    const how = `Run \`checkrein init ${host} --home\`, or merge this into ${file}:`;
    say(`\n${paint("yellow", `${host} is not wired yet,`)} as its hooks are in your home. ${how}\n\n${text}`);
  }
  if (edits.length > 0) for (const offer of await ratchetOffers(root)) say(offer);
  for (const note of notes) say(note);
  for (const warning of warnings) say(`${paint("yellow", "Warning:")} ${warning}`);
  if (canAsk && edits.length > 0 && checks.length > 0 && (await confirm("Run the checks now, to time them?"))) {
    await timeChecks(root);
  }
  return 0;
}

/** Undefined after Ctrl-C. */
async function askAboutWork(given: string | undefined): Promise<{ goal: string; autoMerge: boolean } | undefined> {
  const goal = given ?? (await ask("What is the goal, in one line?"));
  if (goal === undefined) return undefined;
  return { goal, autoMerge: await confirm("May an agent merge its own work, once CI and a review are green?", false) };
}

async function timeChecks(root: string): Promise<void> {
  const { checks } = await checkDone({ cwd: root, config: loadConfig(root), onProgress: showProgress });
  for (const { name, status, durationMs } of checks) {
    if (status === "fail")
      console.log(`${name} is red today. It is kept: an agent that changes code is asked to fix it.`);
    if (durationMs > SLOW_CHECK_MS) {
      console.log(
        `${name} would add ${formatDuration(durationMs)} to each stop. To leave it to CI, give it "when": "ci" in ${CONFIG_FILE}.`,
      );
    }
  }
}
