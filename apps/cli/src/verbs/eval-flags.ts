// The flags that several eval verbs share.
import { wholeNumber } from "./values.js";

export const RUNS_ROOT = ["--runs-root <dir>", "where the records are (default: the config's)"] as const;

export const RETRIES = [
  "--retries <count>",
  "further tries after an infrastructure error (default: 2)",
  (text: string): number => (text === "0" ? 0 : wholeNumber(text)),
] as const;
