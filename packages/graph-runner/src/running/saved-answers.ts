// Which answer from before a resume still holds for a call.
import type { Config } from "@checkrein/contracts";
import { fieldOf, type Call } from "@checkrein/graph-compiler/engine";
import { sha256 } from "@checkrein/workspace";
import type { SavedCall } from "./journal.js";
import type { Workshop } from "./workshop.js";

export class SavedAnswers {
  readonly #checks: Config["checks"];
  readonly #shop: Workshop;
  /** Discovery asks the same question in several rounds. */
  readonly #timesAsked = new Map<string, number>();

  constructor(checks: Config["checks"], shop: Workshop) {
    this.#checks = checks;
    this.#shop = shop;
  }

  async find({ effect, of }: Call, key: string): Promise<SavedCall | undefined> {
    const { journal, snapshots } = this.#shop;
    const saved = effect ? undefined : journal.answerTo(key);
    // A check costs nothing, and may have been red for a reason outside the files.
    if (of?.gate !== undefined && fieldOf(saved?.answer, "exit") !== 0) return undefined;
    if (!saved?.branch) return saved;
    // Later nodes and people go by the branch's name, so what is verified must be what it holds now.
    const { name } = saved.branch;
    const commit = (await snapshots.resolve(`refs/heads/${name}`)) ?? (await snapshots.resolve(saved.branch.commit));
    return commit === undefined ? undefined : { ...saved, branch: { ...saved.branch, commit } };
  }

  /** A finder's answer outlasts a change to the checkout. A verifier's holds only for the files that it saw. */
  async keyOf(call: Call): Promise<string> {
    const { agents, places, checkout } = this.#shop;
    const { node, subject, role, of } = call;
    const check = this.#checks.find(({ name }) => name === of?.gate)?.run;
    // Not by its label, whose index shifts when a list or an earlier answer grows.
    const question = sha256(JSON.stringify([node, role, agents.wordsOf(call), subject, of?.gate, check, of?.mutates]));
    // Counted before any wait, so that equal questions get their answers back in order.
    const times = (this.#timesAsked.get(question) ?? 0) + 1;
    this.#timesAsked.set(question, times);
    const commits = places.commitsFor(call);
    const isVerifier = role === "worker" && (of?.independent === true || of?.gate !== undefined);
    const files = commits.length === 0 && isVerifier ? await checkout.digest() : commits;
    return `${sha256(JSON.stringify([question, files])).slice(0, 32)}-${times}`;
  }
}
