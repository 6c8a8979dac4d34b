import type { Harness, Limits, Price, Profile, Ref } from "./definitions.js";
import type { AnswererPlugin, AssertionPlugin, DriverPlugin, LifecyclePlugin } from "./plugins.js";

/** The default export of `evals.config.ts`. Its paths are relative to itself. */
export interface EvalsConfig {
  casesRoot?: string;
  fixturesRoot?: string;
  runsRoot?: string;
  subjectRoot?: string;
  defaultDriver?: Ref;
  defaultAnswerer?: Ref;
  concurrency?: number;
  harness?: Harness;
  profiles?: Record<string, Profile>;
  limits?: Limits;
  /** By model, for providers that report no cost. */
  prices?: Record<string, Price>;
  drivers?: DriverPlugin[];
  answerers?: AnswererPlugin[];
  assertions?: AssertionPlugin[];
  lifecycleFixtures?: LifecyclePlugin[];
}
