import { hostsWithoutHooks } from "@checkrein/adapters-core";
import { ADAPTERS } from "./adapters.js";

/** Every host that can be set up. */
export const HOST_IDS: readonly string[] = [...ADAPTERS.map(({ id }) => id), ...hostsWithoutHooks()];

/** The hosts that have a driver, and the program that each starts. */
export const DRIVEN_PROGRAMS: Readonly<Record<string, string>> = {
  "claude-code": "claude",
  codex: "codex",
  "gemini-cli": "gemini",
};

/** The host that the loop and campaigns drive unless they are told another. */
export const DEFAULT_AGENT = "claude-code";
