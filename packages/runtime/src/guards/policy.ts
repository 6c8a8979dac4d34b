// Everything that one project's actions are judged by: its config, its extensions and its credentials.
import path from "node:path";
import { SECRETS_FILE, describeError, strongest } from "@checkrein/contracts";
import type { Config, Environment, Records } from "@checkrein/contracts";
import { createGitFacts, isRepairAction, judge } from "@checkrein/policy-core";
import type { EffectsGuard, Finding, Judgement, PolicyContext, PolicyOptions, Secret } from "@checkrein/policy-core";
import type { TasteCall } from "@checkrein/workflow-rules/feature";
import { findHome, findStateHome } from "@checkrein/workspace";
import { guardsOf } from "../extensions/load.js";
import { buildInForce, loadCompiler, type BuildOptions } from "../extensions/trust.js";
import { refusalFor, type Failure } from "../failure.js";
import { loadSecrets } from "../secrets.js";
import { loadWorkflow, type WorkflowOptions, type WorkflowRules } from "../workflow.js";
import { policyOptions, shareEffects, type Place } from "./effects.js";

type LoadOptions = BuildOptions & WorkflowOptions;

/** Who makes the call. */
type Caller = Pick<PolicyContext, "agentType" | "neverApproval">;

interface JudgeOptions extends Pick<PolicyOptions, "isSessionFile">, Pick<TasteCall, "siblings" | "isStaged"> {
  caller?: Caller;
}

/** The tools that could reach a credential, and so are refused while the manifest cannot be read. */
const GATED_TOOLS = ["Bash", "Read", "NotebookRead", "Grep", "Write", "Edit"];

/** It remembers git's answers, so load a new one for each tool call. */
export class ProjectPolicy {
  readonly #place: Place;
  readonly #options: PolicyOptions;
  readonly #guards: EffectsGuard[] = [];
  readonly #extensionFiles: string[] = [];
  readonly #failures: (Failure & { tools?: string[] })[] = [];
  #workflow: WorkflowRules | undefined;

  private constructor(place: Place) {
    this.#place = place;
    this.#options = {
      ...policyOptions(place),
      git: createGitFacts({ env: place.env }),
      customRules: place.config.guards,
      guards: this.#guards,
      extensionFiles: this.#extensionFiles,
    };
  }

  /** A part that cannot be loaded does not throw here. It refuses each action that is not its repair. */
  static async load(place: Place, build: LoadOptions, readSecrets: () => Secret[]): Promise<ProjectPolicy> {
    const policy = new ProjectPolicy(place);
    policy.#addSecrets(readSecrets);
    const namesByFile = new Map(place.config.extensions.map((name) => [path.resolve(place.root, name), name]));
    for (const name of namesByFile.values()) await policy.#addExtension(name, build);
    if (place.config.workflow) policy.#workflow = await build.loadWorkflow();
    return policy;
  }

  get failures(): readonly Failure[] {
    return this.#failures;
  }

  judge(action: PolicyContext, { isSessionFile, caller, ...circumstances }: JudgeOptions = {}): Judgement {
    const options = { ...this.#options, isSessionFile };
    const judgement = judge(action, options);
    shareEffects(action, judgement);
    const { root, config } = this.#place;
    const taste =
      this.#workflow?.judgeTaste({
        action: { ...caller, ...action },
        effects: judgement.effects,
        root,
        config,
        ...circumstances,
      }) ?? [];
    const refusals = this.#failures
      .filter(({ tools }) => tools?.includes(action.tool) ?? true)
      .map((failure) => ({ prompt: refusalFor(failure) }));
    const all = [...refusals, ...judgement.findings, ...taste.map((prompt) => ({ prompt }))];
    const isFault = (finding: Finding): boolean => refusals.includes(finding) || isGuardError(finding);
    const isRepair = all.some(isFault) && isRepairAction(action, options);
    const findings = isRepair ? all.filter((finding) => !isFault(finding)) : all;
    return {
      prompt: strongest(findings.map(({ prompt }) => prompt)),
      findings,
      get effects() {
        return judgement.effects;
      },
      get atRisk() {
        return judgement.atRisk;
      },
    };
  }

  #addSecrets(readSecrets: () => Secret[]): void {
    try {
      this.#options.secrets = readSecrets();
    } catch (error) {
      this.#failures.push({
        title: "Invalid credentials manifest",
        reason: describeError(error),
        repair: `Correct ${SECRETS_FILE}. Reading and editing it, and \`checkrein secrets list\`, stay allowed.`,
        tools: GATED_TOOLS,
      });
    }
  }

  async #addExtension(name: string, build: BuildOptions): Promise<void> {
    const fail = (problem: string): void => {
      this.#failures.push({
        title: "Policy error",
        reason: `The extension ${name} failed to load: ${problem}`,
        repair: `Correct ${name}, or the file of its own that is named. Reading and editing them stay allowed.`,
      });
    };
    const { modules, error } = await buildInForce(name, build);
    this.#extensionFiles.push(...modules.map(({ file }) => file), ...(error ? [error.file] : []));
    if (error) {
      fail(`${path.relative(this.#place.root, error.file)}: ${error.message}`);
      return;
    }
    try {
      this.#guards.push(...guardsOf(name, modules));
    } catch (thrown) {
      fail(describeError(thrown));
    }
  }
}

/** The policy as hooks would apply it, for use outside a session. It stores nothing. */
export function loadPolicy(
  root: string,
  { config, project, env = process.env }: { config: Config; project: Records; env?: Environment },
): Promise<ProjectPolicy> {
  const place = { root, config, env, home: findHome(env), stateHome: findStateHome(env) };
  return ProjectPolicy.load(place, { root, project, loadCompiler, loadWorkflow, isReadOnly: true }, () =>
    loadSecrets(root),
  );
}

function isGuardError({ prompt }: Finding): boolean {
  return prompt.title === "Policy error" && prompt.ruleId === undefined;
}
