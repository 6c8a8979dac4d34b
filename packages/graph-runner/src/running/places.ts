// Where each call works: in the shared checkout, or in a worktree at the launch commit or at a mutating node's.
import type { Call } from "@checkrein/graph-compiler/engine";
import type { Branch, Worktree, Worktrees } from "./worktrees.js";

export interface Place {
  cwd: string;
  /** What the agent is told of it. */
  note?: string;
  /** Set if the call has it to itself. */
  own?: Worktree;
  lent?: Worktree["lent"];
}

export class Places {
  /** By mutating node. A fan-out leaves several. */
  readonly branches = new Map<string, Branch[]>();
  readonly #root: string;
  readonly #base: string;
  readonly #worktrees: Worktrees;
  /** Calls that only read share a worktree for each node. */
  readonly #shared = new Map<string, Promise<Worktree>>();

  constructor(root: string, base: string, worktrees: Worktrees) {
    this.#root = root;
    this.#base = base;
    this.#worktrees = worktrees;
  }

  /** The commits that hold the work which a call is about. None means the shared checkout. */
  commitsFor({ of, role }: Call): string[] {
    const built = this.#builtOn(of?.basis).map(({ commit }) => commit);
    return built.length > 0 ? built : role === "worker" && of?.isolation ? [this.#base] : [];
  }

  async open(call: Call): Promise<Place> {
    const [first, second] = this.commitsFor(call);
    if (first === undefined) return { cwd: this.#root };
    const { of, role, node } = call;
    const start = second === undefined ? first : this.#base;
    const built = this.#builtOn(of?.basis).map(({ name }) => name);
    const isWorker = role === "worker";
    const note = [
      `You are in a git worktree that checkrein made for you, at ${built.length === 1 ? `the branch ${built.join()}` : "the launch commit"}. Work only here.`,
      `The launch commit, ${this.#base}, is the base of the campaign's work.`,
      built.length > 1 && `The work of ${of?.basis ?? ""} is on these branches: ${built.join(", ")}.`,
      isWorker && of?.mutates
        ? "checkrein commits what you leave here to a branch, and fills in that branch's name."
        : "What you write here is thrown away.",
    ]
      .filter(Boolean)
      .join(" ");

    if (isWorker && of && ((of.isolation ?? of.guards) !== undefined || of.independent)) {
      const own = await this.#worktrees.cut(start);
      return { cwd: own.folder, note, own, lent: own.lent };
    }
    const shared = this.#shared.get(node) ?? this.#worktrees.cut(start);
    this.#shared.set(node, shared);
    const { folder, lent } = await shared;
    return { cwd: folder, note, lent };
  }

  noteBranch(node: string, branch: Branch): void {
    this.branches.set(
      node,
      [...this.#builtOn(node), branch].sort((a, b) => (a.name < b.name ? -1 : 1)),
    );
  }

  #builtOn(node: string | undefined): Branch[] {
    return this.branches.get(node ?? "") ?? [];
  }
}
