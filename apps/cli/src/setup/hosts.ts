// The hosts that can be set up, with their files placed in one project and one home.
import path from "node:path";
import { hostsWithoutHooks } from "@checkrein/adapters-core";
import type { Adapter, Environment, ResidentWiring, WiringFile, WiringNeeds } from "@checkrein/contracts";
import { foldersAbove, userFolderOf } from "@checkrein/workspace";
import { adapterFor } from "../adapters.js";
import { preCommitHook } from "./pre-commit.js";
import { wiringOf } from "./wirings.js";

export interface Host {
  id: string;
  name: string;
  /** Paths are relative to the project's root, or absolute where they lie outside it. */
  files: readonly WiringFile[];
  /** Its files are the user's, and serve every project. */
  isInHome: boolean;
  /** Without any, it gets a git hook. */
  hasHooks: boolean;
  /** What its files do, for people. */
  purpose: string;
  activation?: string;
  resident?: ResidentWiring;
  whyNotResident?: string;
}

/** By ids or aliases, each once. Throws on a name that it does not know. */
export function hostsNamed(names: readonly string[], root: string, env: Environment): Host[] {
  const hosts = names.map((name): Host => {
    const id = hostsWithoutHooks().find((known) => known === name.toLowerCase());
    if (!id) return hostOf(adapterFor(name), env);
    return {
      id,
      name: id,
      isInHome: false,
      hasHooks: false,
      purpose: "run `checkrein check` before each commit",
      ...preCommitHook(root, env),
    };
  });
  return hosts.filter(({ id }, index) => hosts.findIndex((host) => host.id === id) === index);
}

/** The same host, with the files that a config with these needs calls for. */
export function hostFittedTo(needs: WiringNeeds, host: Host, env: Environment): Host {
  return host.hasHooks ? hostOf(adapterFor(host.id), env, needs) : host;
}

export function hostOf(adapter: Adapter, env: Environment, needs?: WiringNeeds): Host {
  const { place, files, events, activation, resident, whyNotResident } = wiringOf(adapter, needs);
  const isInHome = place === "home";
  const inHome = (file: WiringFile): WiringFile => ({
    ...file,
    path: path.join(userFolderOf(adapter, env), file.path),
  });
  const purpose = `run the launcher${files.length === 1 ? ` on ${events.join(", ")}` : ""}`;
  return {
    id: adapter.id,
    name: adapter.name,
    files: isInHome ? files.map(inHome) : files,
    isInHome,
    hasHooks: true,
    purpose,
    activation,
    resident,
    whyNotResident,
  };
}

/** The project's folders that hold a host's files, from the inside out. */
export function foldersOf({ files: [file] }: Host): string[] {
  return !file || path.isAbsolute(file.path) ? [] : foldersOnTheWayTo(file.path);
}

/** For a path relative to the project's root, from the inside out. */
export function foldersOnTheWayTo(file: string): string[] {
  return foldersAbove(file).slice(0, -1);
}
