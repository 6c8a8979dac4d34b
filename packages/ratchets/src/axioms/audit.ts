// Asks each prover what its headline theorems rest on today.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { CheckreinError, groupBy, isExpectedError, type RatchetContext } from "@checkrein/contracts";
import { findProgram, quoteForShell, runCommand } from "@checkrein/workspace";
import type { Assumptions, AxiomAudit, StatementReader, Workbench } from "../proof/languages/prover.js";
import { censusOf, findById, parseId, type Obligation } from "../spec/obligations.js";
import { identityOf, readerOfHeadline, type Headline } from "./baseline.js";

const NOT_RUN = "CHECKREIN_PROVER_NOT_RUN";
/** For one command, which may be a whole build. A stop's own deadline is shorter. */
const TIMEOUT_MS = 60 * 60_000;

type Outcome =
  | { kind: "audited"; axioms: string[] }
  | { kind: "missing" }
  | { kind: "no-audit" }
  | { kind: "not-run"; why: string }
  | { kind: "unreadable"; output: string };

export interface Audited {
  headline: Headline;
  reader: StatementReader;
  /** Where it is today. There is none for `<tool>:*`. */
  theorem?: Obligation;
  outcome: Outcome;
}

export async function auditHeadlines(headlines: readonly Headline[], context: RatchetContext): Promise<Audited[]> {
  const audited: Audited[] = [];
  for (const [reader, theirs] of groupBy(headlines, ({ id }) => readerOfHeadline(id))) {
    audited.push(...(await auditWith(reader, theirs, context)));
  }
  return audited;
}

async function auditWith(reader: StatementReader, headlines: Headline[], context: RatchetContext): Promise<Audited[]> {
  const files = (await context.list()).filter((file) => reader.files.test(file));
  const theorems = await locate(headlines, files, context);
  const all = headlines.map((headline): Audited => {
    const theorem = theorems.get(headline);
    const exists = parseId(headline.id) ? theorem !== undefined : files.length > 0;
    return { headline, reader, theorem, outcome: { kind: exists ? "no-audit" : "missing" } };
  });
  const due = all.filter(({ outcome }) => outcome.kind !== "missing");
  if (!reader.audit || due.length === 0) return all;

  context.onProgress?.(`Asking ${reader.title} what its theorems assume`);
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-axioms-")));
  try {
    await ask(reader.audit, due, files, workbench(context, scratch));
  } catch (error) {
    if (!isExpectedError(error) || error.code !== NOT_RUN) throw error;
    for (const each of due) each.outcome = { kind: "not-run", why: error.message };
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return all;
}

/** The other files are read only for a theorem that has left its own. */
async function locate(
  headlines: Headline[],
  files: string[],
  context: RatchetContext,
): Promise<Map<Headline, Obligation>> {
  const homes = new Set(headlines.map(({ id }) => parseId(id)?.file));
  const { obligations } = await censusOf(
    files.filter((file) => homes.has(file)),
    context,
  );
  let everything: Obligation[] | undefined;
  const theorems = new Map<Headline, Obligation>();
  for (const headline of headlines) {
    const identity = identityOf(headline);
    const isSame = (each: Obligation): boolean => identityOf(each) === identity;
    let theorem = findById(obligations, headline.id);
    if (!theorem && identity)
      theorem = obligations.find(isSame) ?? (everything ??= (await censusOf(files, context)).obligations).find(isSame);
    if (theorem) theorems.set(headline, theorem);
  }
  return theorems;
}

async function ask(audit: AxiomAudit, due: Audited[], files: string[], bench: Workbench): Promise<void> {
  const subjects = due.flatMap(({ theorem }) => (theorem ? { namespace: "", ...theorem } : []));
  const answers = await audit.ask(subjects, bench);
  for (const each of due) each.outcome = outcomeOf(each.theorem ? answers.shift() : await audit.askAll?.(files, bench));
}

function outcomeOf(answer: Assumptions = { unreadable: "" }): Outcome {
  return Array.isArray(answer)
    ? { kind: "audited", axioms: answer }
    : { kind: "unreadable", output: answer.unreadable };
}

function workbench(context: RatchetContext, scratch: string): Workbench {
  const { root, config, env, signal } = context;
  return {
    root,
    config,
    scratch,
    read: (file) => context.read(file),
    async run(command, cwd) {
      const [program = ""] = command;
      if (!findProgram(program, root, env)) throw new CheckreinError(NOT_RUN, `\`${program}\` is not on the PATH`);
      const line = command.map((word) => quoteForShell(word)).join(" ");
      const { exit, output } = await runCommand(line, { cwd, env, signal, timeoutMs: TIMEOUT_MS });
      if (exit === null) throw new CheckreinError(NOT_RUN, `\`${program}\` ran out of time`);
      return { exit, output: output.replaceAll("\r\n", "\n") };
    },
  };
}
