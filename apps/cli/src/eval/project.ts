import path from "node:path";
import { stripTerminalCodes } from "@checkrein/contracts";
import { findRunsRoot, type Governor } from "@checkrein/evals";
import { paint } from "../terminal.js";

/** It brings all of `init` with it, which most suites have no use for. */
export const governor: Governor = {
  govern: async (place) => (await import("./governor.js")).governor.govern(place),
};

export function runsRootFor({ runsRoot }: { runsRoot?: string }): Promise<string> {
  return findRunsRoot({ runsRoot });
}

/** From the current folder, if that is shorter. */
export function shown(file: string): string {
  const relative = path.relative(".", file);
  return relative.length < file.length ? relative : file;
}

export function warn(warning: string): void {
  console.error(`${paint("yellow", "Warning:")} ${stripTerminalCodes(warning)}`);
}
