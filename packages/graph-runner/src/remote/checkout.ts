// A checkout on its way to a worker: its files, and enough of git for `git log` and `git diff` to say the same there.
import fs from "node:fs";
import path from "node:path";
import type { Courier, Environment, WorkerContext } from "@checkrein/contracts";
import { git, withTempFolder } from "@checkrein/workspace";

export interface SentCheckout {
  /** The name of its folder. */
  name: string;
  files: string;
  /** Parcels of git packs. The first, which is the large one, serves a whole run. */
  packs: string[];
  /** Unset before the first commit. */
  head?: string;
  /** Unset where HEAD is detached. */
  branch?: string;
  /** Commits by the full names of their refs. */
  refs: Record<string, string>;
  /** URLs by name, without credentials. */
  remotes: Record<string, string>;
  /** The commits at which a shallow clone's history ends. */
  shallow: string;
}

export class CheckoutSender {
  readonly #courier: Courier;
  readonly #env: Environment;
  #base: { commits: string[]; pack: Promise<string> } | undefined;

  constructor(courier: Courier, env: Environment) {
    this.#courier = courier;
    this.#env = env;
  }

  async send(cwd: string, lent: readonly string[] = []): Promise<SentCheckout> {
    const ask = async (...args: string[]): Promise<string> =>
      (await git(args, { cwd, env: this.#env, okExits: [1] })).trim();
    const [head, branch, listing, urls, shallowFile] = await Promise.all([
      ask("rev-parse", "--quiet", "--verify", "HEAD"),
      ask("symbolic-ref", "--quiet", "HEAD"),
      ask("for-each-ref", "--format=%(refname) %(objectname)", "refs/heads", "refs/remotes", "refs/tags"),
      ask("config", "--get-regexp", String.raw`^remote\..*\.url$`),
      ask("rev-parse", "--git-path", "shallow"),
    ]);
    const pairsIn = (text: string, line: RegExp): [string, string][] =>
      Array.from(text.matchAll(line), ([, a = "", b = ""]) => [a, b]);
    const refs = Object.fromEntries(pairsIn(listing, /^(\S+) (\S+)$/gm));
    const remotes = pairsIn(urls, /^remote\.(\S+)\.url (.+)$/gm).map(
      ([name, url]) => [name, url.replace(/^(https?:\/\/)[^/]*@/, "$1")] as const,
    );
    const commits = [...new Set([head, ...Object.values(refs)].filter(Boolean))];
    const base = (this.#base ??= { commits, pack: this.#pack(cwd, commits, []) });
    const news = commits.filter((commit) => !base.commits.includes(commit));
    const shallow = path.resolve(cwd, shallowFile);
    return {
      name: path.basename(cwd),
      packs: [await base.pack, ...(news.length > 0 ? [await this.#pack(cwd, news, base.commits)] : [])],
      files: await this.#courier.pack(cwd, await filesIn(cwd, this.#env, lent)),
      head: head || undefined,
      branch: branch || undefined,
      refs,
      remotes: Object.fromEntries(remotes),
      shallow: fs.existsSync(shallow) ? fs.readFileSync(shallow, "utf8") : "",
    };
  }

  #pack(cwd: string, commits: readonly string[], known: readonly string[]): Promise<string> {
    return withTempFolder(async (folder) => {
      fs.mkdirSync(path.join(folder, "pack"));
      const input = [...commits, ...known.map((commit) => `^${commit}`), ""].join("\n");
      await git(["pack-objects", "--revs", "--quiet", path.join(folder, "pack", "pack")], {
        cwd,
        env: this.#env,
        input,
      });
      return this.#courier.pack(folder);
    });
  }
}

/** On a worker. `changes` packs the files as they are by then. */
export async function openCheckout(
  { name, files, packs, head, branch, refs, remotes, shallow }: SentCheckout,
  context: WorkerContext,
  env: Environment,
): Promise<{ cwd: string; changes: () => Promise<string> }> {
  const cwd = path.join(context.scratch, path.basename(name));
  const sent = await context.courier.unpack(files, cwd);
  const run = (args: string[], input?: string): Promise<string> => git(args, { cwd, env, input });
  await run(["init", "--quiet", "--template=", ...(head?.length === 64 ? ["--object-format=sha256"] : [])]);
  const stores = await Promise.all(packs.map((pack) => context.share(pack)));
  fs.writeFileSync(path.join(cwd, ".git/objects/info/alternates"), stores.map((store) => `${store}\n`).join(""));
  if (shallow) fs.writeFileSync(path.join(cwd, ".git/shallow"), shallow);
  await run(
    ["update-ref", "--stdin"],
    Object.entries(refs)
      .map(([ref, commit]) => `update ${ref} ${commit}\n`)
      .join(""),
  );
  if (branch !== undefined) await run(["symbolic-ref", "HEAD", branch]);
  else if (head !== undefined) await run(["update-ref", "--no-deref", "HEAD", head]);
  if (head !== undefined) await run(["reset", "--quiet"]);
  for (const [remote, url] of Object.entries(remotes)) await run(["remote", "add", "--", remote, url]);
  // A file that was sent stays in, even if this machine would ignore it.
  return { cwd, changes: async () => context.courier.pack(cwd, [...sent, ...(await filesIn(cwd, env))]) };
}

/** What git ignores stays behind, and so does what a worktree has only borrowed. */
async function filesIn(cwd: string, env: Environment, lent: readonly string[] = []): Promise<string[]> {
  const listing = await git(["ls-files", "-z", "-t", "--cached", "--others", "--exclude-standard"], { cwd, env });
  const isLent = (line: string): boolean => lent.some((name) => `${line}/`.startsWith(`? ${name}/`));
  return listing
    .split("\0")
    .filter((line) => !isLent(line))
    .map((line) => line.slice("? ".length).replace(/\/$/, ""))
    .filter((file) => file !== "" && !/(^|\/)node_modules(\/|$)/.test(file));
}
