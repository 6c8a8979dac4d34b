// Whether a measurement still says something about the project.
import { count, type RatchetContext } from "@checkrein/contracts";
import { git, sha256 } from "@checkrein/workspace";
import type { Manifest, MutationRecord } from "./files.js";

/** A hash of the mutated files and the tests, as HEAD has them. */
export async function sourcesShaOf(mutated: string[], workDir: string, context: RatchetContext): Promise<string> {
  const { root: cwd, env, change } = context;
  const files = new Set(mutated);
  const isTest = (file: string): boolean =>
    (workDir === "." || file.startsWith(`${workDir}/`)) && change.roleOf(file) === "test";
  const entries = (await git(["ls-tree", "-r", "-z", "HEAD"], { cwd, env, okExits: [128] })).split("\0");
  const relevant = entries.filter((entry) => {
    const file = entry.slice(entry.indexOf("\t") + 1);
    return files.has(file) || isTest(file);
  });
  return sha256(relevant.join("\0")).slice(0, 16);
}

/** How old the record is, as a clause, and whether that is too old. */
export async function ageOf(
  record: MutationRecord,
  { tool, workDir, maxStaleCommits }: Manifest,
  context: RatchetContext,
): Promise<{ age: string; isStale: boolean }> {
  if (record.tool !== tool) return { age: `with ${record.tool}, and the manifest names ${tool}`, isStale: true };
  const { root: cwd, env } = context;
  const sides = await git(["rev-list", "--left-right", "--count", `${record.headSha}...HEAD`, "--"], {
    cwd,
    env,
    okExits: [128],
  });
  const [lost, since = 0] = sides
    .trim()
    .split(/\s+/)
    .map((digits) => parseInt(digits));
  if (lost === 0)
    return {
      age: `${count(since, "commit")} ago, and the limit is ${maxStaleCommits}`,
      isStale: since > maxStaleCommits,
    };

  const isStale = record.sourcesSha !== (await sourcesShaOf(Object.keys(record.files), workDir, context));
  const fate = isStale ? "and its sources or tests have changed" : "with the same sources and tests";
  return { age: `at ${record.headSha.slice(0, 12)}, which this history lacks, ${fate}`, isStale };
}
