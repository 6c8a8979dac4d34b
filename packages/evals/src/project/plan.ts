// A case, made ready to run. All that can be wrong with it is found here, before anything is spent.
import path from "node:path";
import { CheckreinError, badUsage, describeError, isExpectedError } from "@checkrein/contracts";
import { ambientSecrets, findProgram, toPosix } from "@checkrein/workspace";
import { SUBJECT_TOKEN } from "../authoring.js";
import { definitionError, parseDefinition, suggest, type Place } from "../definitions/parse.js";
import { Masker, secretsIn } from "../definitions/secrets.js";
import { usesSubject } from "../definitions/subject-token.js";
import { mapStrings, mergeDeep } from "../definitions/values.js";
import { prepareAssertions, type PreparedAssertion } from "../grading/index.js";
import type { EvalCase } from "../types/case.js";
import type { Limits, Profile, Ref } from "../types/definitions.js";
import type { AnswererPlugin, DriverPlugin, Inspection, Setting } from "../types/plugins.js";
import type { Project } from "./config.js";
import { folderOf, type LoadedCase } from "./discovery.js";
import { readFixtures, type Fixtures } from "./fixtures.js";

export interface Choices {
  profile?: string;
  /** In place of any other answerer. */
  answerer?: string;
}

interface Planning extends Choices {
  /** For a campaign. */
  isPinned?: boolean;
  /** Whether a campaign's copies lack this path from the subject's root. */
  isExcluded?: (file: string) => boolean;
}

/** A plugin, with its config as it was written and as its schema gave it back. */
export interface Chosen<Plugin> {
  plugin: Plugin;
  written: Record<string, unknown>;
  config: unknown;
  inspection: Inspection;
  place: Place;
}

/** What grading a case takes. */
export interface GradingPlan extends LoadedCase {
  /** With the subject's root filled in. */
  bound: EvalCase;
  assertions: PreparedAssertion[];
  fixtures: Fixtures | undefined;
  hiddenFixtures: Fixtures | undefined;
  solution: Fixtures | undefined;
  setting: Setting;
}

export interface CasePlan extends GradingPlan {
  driver: Chosen<DriverPlugin>;
  answerer: Chosen<AnswererPlugin>;
  limits: Limits;
  masker: Masker;
}

export interface Need {
  program: string;
  place: Place;
  /** An answerer's, which is started only if the agent asks. */
  isOptional: boolean;
}

/** Plans cases under one profile. It reads each folder of fixtures once. */
export class Planner {
  readonly project: Project;
  readonly setting: Setting;
  readonly #choices: Planning;
  readonly #profile: Profile;
  readonly #fixtures = new Map<string, Fixtures>();
  readonly #found = new Map<string, string | undefined>();
  /** Most cases name no plugin of their own, and so share these. */
  readonly #defaults: { driver?: Chosen<DriverPlugin>; answerer?: Chosen<AnswererPlugin> } = {};
  readonly #kin: Planner | undefined;
  readonly #ambient: string[];
  readonly #usualMasker: Masker;

  constructor(project: Project, choices: Planning = {}, kin?: Planner) {
    const { config, rootDir, runsRoot, env, governor } = project;
    const profiles = config.profiles ?? {};
    if (choices.profile !== undefined && !Object.hasOwn(profiles, choices.profile)) {
      const fix = suggest(choices.profile, Object.keys(profiles)) || ' Add it under "profiles".';
      throw badUsage(`The config has no profile "${choices.profile}".${fix}`);
    }
    this.project = project;
    this.#choices = choices;
    this.#profile = profiles[choices.profile ?? ""] ?? {};
    this.setting = {
      rootDir,
      runsRoot,
      env,
      governor,
      harness: this.#profile.harness ?? config.harness,
      isPinned: choices.isPinned,
    };
    this.#kin = kin;
    this.#ambient = kin ? kin.#ambient : ambientSecrets(env);
    this.#usualMasker = kin ? kin.#usualMasker : new Masker(this.#ambient);
  }

  /** One for a copy of the subject, which reads no folder that this one has read. */
  forSubject(subjectRoot: string): Planner {
    return new Planner({ ...this.project, subjectRoot }, this.#choices, this);
  }

  /** `needsStart` is false for a regrade, which has no use for the folders that an attempt starts from. */
  planGrading(loaded: LoadedCase, needsStart = true): GradingPlan {
    const { definition, name, file } = loaded;
    const bound = this.#bind(definition, { file: name });
    const folder = (key: "fixtures" | "hiddenFixtures" | "solution"): Fixtures | undefined => {
      const ref = bound[key];
      if (ref === undefined || (!needsStart && key !== "hiddenFixtures")) return undefined;
      const dir = folderOf(ref, file, this.project);
      const isExcluded = usesSubject(definition[key]) ? this.#choices.isExcluded : undefined;
      const isKept = (one: string): boolean =>
        !isExcluded?.(toPosix(path.relative(this.project.subjectRoot ?? "", one)));
      const known = JSON.stringify([dir, isExcluded !== undefined]);
      const fixtures =
        this.#fixtures.get(known) ??
        (this.#kin && this.#kin.#fixtures.get(known)) ??
        readFixtures(dir, { file: name, path: [key] }, isKept);
      this.#fixtures.set(known, fixtures);
      return fixtures;
    };
    return {
      ...loaded,
      bound,
      assertions: prepareAssertions(bound.assertions ?? [], this.project.assertions, {
        file: name,
        path: ["assertions"],
      }),
      fixtures: folder("fixtures"),
      hiddenFixtures: folder("hiddenFixtures"),
      solution: folder("solution"),
      setting: this.setting,
    };
  }

  plan(loaded: LoadedCase): CasePlan {
    const { definition, name } = loaded;
    const { config } = this.project;
    const grading = this.planGrading(loaded);
    const driver = definition.driver
      ? this.#driverOf(definition.driver, name)
      : (this.#defaults.driver ??= this.#driverOf(undefined, name));
    const answerer =
      definition.answerer && this.#choices.answerer === undefined
        ? this.#choose("answerer", this.project.answerers, definition.answerer, { file: name, path: ["answerer"] })
        : (this.#defaults.answerer ??= this.#defaultAnswerer());
    const own = secretsIn([definition, { config: driver.written }, { config: answerer.written }]);
    return {
      ...grading,
      driver,
      answerer,
      limits: { ...config.limits, ...definition.limits },
      masker: this.maskerFor(own),
    };
  }

  maskerFor(secrets: readonly string[]): Masker {
    return secrets.length > 0 ? new Masker([...this.#ambient, ...secrets]) : this.#usualMasker;
  }

  /** The programs that a plan would start. */
  needsOf(plan: GradingPlan | CasePlan): Need[] {
    const from = ({ programs = [] }: Inspection, place: Place, isOptional = false): Need[] =>
      programs.map((program) => ({ program, place, isOptional }));
    const judges = plan.assertions.flatMap(({ plugin, config }, index) =>
      from(plugin.inspect?.(config, this.setting) ?? {}, { file: plan.name, path: ["assertions", index] }),
    );
    if (!("driver" in plan)) return judges;
    return [
      ...from(plan.driver.inspection, plan.driver.place),
      ...judges,
      ...from(plan.answerer.inspection, plan.answerer.place, true),
    ];
  }

  locate(program: string): string | undefined {
    if (!this.#found.has(program))
      this.#found.set(program, findProgram(program, this.project.rootDir, this.project.env));
    return this.#found.get(program);
  }

  requirePrograms(plan: GradingPlan): void {
    const missing = this.needsOf(plan).find(({ program, isOptional }) => !isOptional && !this.locate(program));
    if (missing) throw missingProgram(missing);
  }

  #driverOf(own: Ref | undefined, caseName: string): Chosen<DriverPlugin> {
    const usual = this.#profile.driver ?? this.project.config.defaultDriver;
    const place = own ? { file: caseName, path: ["driver"] } : this.#placeOf("driver", "defaultDriver");
    const [base, over] = [usual, own].map((ref) => (ref === undefined ? undefined : expand(ref)));
    const ref =
      base && base.name === over?.name
        ? { name: base.name, config: mergeDeep(base.config, over.config) }
        : (over ?? base);
    if (!ref)
      throw definitionError(
        { file: caseName, path: ["driver"] },
        'no agent is named. Set "driver" here, or "defaultDriver" in the config.',
      );
    return this.#choose("driver", this.project.drivers, ref, place);
  }

  #defaultAnswerer(): Chosen<AnswererPlugin> {
    const ref = this.#choices.answerer ?? this.#profile.answerer ?? this.project.config.defaultAnswerer ?? "persona";
    return this.#choose("answerer", this.project.answerers, ref, this.#placeOf("answerer", "defaultAnswerer"));
  }

  #placeOf(key: keyof Profile, defaultKey: string): Place {
    const file = this.project.configName ?? path.basename(this.project.rootDir);
    return { file, path: this.#profile[key] ? ["profiles", this.#choices.profile ?? "", key] : [defaultKey] };
  }

  #choose<Plugin extends DriverPlugin | AnswererPlugin>(
    kind: string,
    plugins: readonly Plugin[],
    ref: Ref,
    place: Place,
  ): Chosen<Plugin> {
    const { name, config: written } = expand(ref);
    const plugin = plugins.find((one) => one.name === name);
    if (!plugin)
      throw definitionError(
        place,
        `"${name}" is not a known ${kind}.${suggest(
          name,
          plugins.map((one) => one.name),
        )}`,
      );
    const bound = this.#bind(written, place);
    const configPlace = { ...place, path: [...(place.path ?? []), "config"] };
    const config = plugin.configSchema ? parseDefinition(plugin.configSchema, bound, configPlace) : bound;
    try {
      return { plugin, written, config, place, inspection: plugin.inspect?.(config, this.setting) ?? {} };
    } catch (error) {
      throw Object.assign(definitionError(place, describeError(error)), { cause: error });
    }
  }

  #bind<Value>(value: Value, place: Place): Value {
    const { subjectRoot } = this.project;
    return mapStrings(value, (text, keys) => {
      if (subjectRoot !== undefined || !text.includes(SUBJECT_TOKEN))
        return text.replaceAll(SUBJECT_TOKEN, () => subjectRoot ?? "");
      const fix = 'Set "subjectRoot" in the config, or pass --subject-root.';
      throw definitionError(
        { ...place, path: [...(place.path ?? []), ...keys] },
        `it uses subjectPath(), and there is no subject. ${fix}`,
      );
    });
  }
}

/** A case's own folders. One in the subject goes along with that. */
export function foldersOf(plan: CasePlan): string[] {
  return (["fixtures", "hiddenFixtures", "solution"] as const).flatMap((key) =>
    usesSubject(plan.definition[key]) ? [] : (plan[key]?.dir ?? []),
  );
}

export function missingProgram({ program, place }: Need): CheckreinError {
  return definitionError(place, `the program "${program}" was not found. Install it, or give its path as "command".`);
}

function expand(ref: Ref): { name: string; config: Record<string, unknown> } {
  return typeof ref === "string" ? { name: ref, config: {} } : { name: ref.name, config: ref.config ?? {} };
}

/** Plans them all, and throws with every fault. */
export function planAll<Plan>(
  cases: readonly LoadedCase[],
  plan: (loaded: LoadedCase) => Plan,
  onBroken?: (message: string) => void,
): Plan[] {
  const faults = new Set<string>();
  const plans = cases.flatMap((loaded) => {
    try {
      return [plan(loaded)];
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      faults.add(error.message);
      return [];
    }
  });
  if (faults.size > 0 && (!onBroken || plans.length === 0))
    throw new CheckreinError("CHECKREIN_BAD_DEFINITION", [...faults].join("\n"));
  for (const fault of faults) onBroken?.(fault);
  return plans;
}
