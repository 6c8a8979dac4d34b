import path from "node:path";
import { CheckreinError, count, type Config, type Prompt } from "@checkrein/contracts";
import { configInForce, loadPolicy } from "@checkrein/runtime";
import {
  blobsOf,
  decodeText,
  requireRepository,
  stagedChanges,
  type Repository,
  type StagedChange,
} from "@checkrein/workspace";
import { recordsOf } from "../project.js";
import { indent, oneLine, paint, printJson } from "../terminal.js";

/** These keep an agent from changing its own rules unasked. Committing such a change is how a person makes it. */
const PEOPLE_MAY_COMMIT = ["config", "wiring", "manifests", "extensions", "waive", "host"];

/** As for a hook's payload. */
const LARGEST_BYTES = 16 * 1024 * 1024;
/** Keeps little content in memory at a time, without starting git for each file. */
const BATCH_SIZE = 24;
const LINK_MODE = "120000";

export async function check({ json = false }): Promise<number> {
  const repository = requireRepository(".");
  const { root } = repository;
  const project = recordsOf(root);
  const policy = await loadPolicy(root, { config: forCommits(await configInForce(root, project)), project });
  const [failure] = policy.failures;
  if (failure) throw new CheckreinError("CHECKREIN_BAD_FILE", failure.reason);

  // `git commit -a` and `git commit <path>` show their hooks an index of their own.
  const { GIT_INDEX_FILE } = process.env;
  const staged = await stagedChanges(repository, GIT_INDEX_FILE ? { overrides: { GIT_INDEX_FILE } } : {});
  // A write to a link would be judged as one to its target.
  const files = staged.filter(({ mode }) => mode !== LINK_MODE);
  const findings: (Prompt & { path: string })[] = [];
  for await (const { file, content, committed } of contentsOf(repository, files)) {
    const judgement = policy.judge(
      { tool: "Write", filePath: path.join(root, file), content: content ?? "", existingContent: committed, cwd: root },
      { isStaged: true },
    );
    findings.push(...judgement.findings.map(({ prompt }) => ({ path: file, ...prompt })));
    if (content !== undefined) continue;
    findings.push({ path: file, kind: "inform", title: "Content not checked", reason: "It is over 16 MiB." });
  }

  const violations = findings.filter(({ kind }) => kind !== "inform").length;
  if (json) printJson({ files: files.length, findings });
  else {
    for (const { path: file, kind, title, reason, ruleId } of findings) {
      const heading = `${paint("bold", oneLine(file))}: ${oneLine(title)} (${ruleId ? `${ruleId}, ` : ""}${kind})`;
      console.log(`${heading}\n${indent(oneLine(reason), 4)}`);
    }
    console.log(`${count(violations, "violation")} in ${count(files.length, "staged file")}.`);
  }
  return violations > 0 ? 1 : 0;
}

function forCommits(config: Config): Config {
  const lifted = Object.fromEntries(PEOPLE_MAY_COMMIT.map((name) => [`protected/${name}`, "off" as const]));
  return { ...config, rules: { ...config.rules, ...lifted } };
}

async function* contentsOf(
  repository: Repository,
  entries: readonly StagedChange[],
): AsyncGenerator<{ file: string; content: string | undefined; committed: string | undefined }> {
  for (let start = 0; start < entries.length; start += BATCH_SIZE) {
    const batch = entries.slice(start, start + BATCH_SIZE);
    const ids = batch.flatMap(({ id, committedId }) => (committedId ? [id, committedId] : id));
    const blobs = await blobsOf(repository).read(ids, LARGEST_BYTES);
    const textOf = (id?: string): string | undefined => {
      const bytes = id ? blobs[ids.indexOf(id)] : undefined;
      return bytes && decodeText(bytes);
    };
    yield* batch.map(({ path: file, id, committedId }) => ({
      file,
      content: textOf(id),
      committed: textOf(committedId),
    }));
  }
}
