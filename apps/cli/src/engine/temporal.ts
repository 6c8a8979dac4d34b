// The Temporal engine is an optional install, as it is many times the size of all the rest.
import module from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { CheckreinError, badUsage, type Executor } from "@checkrein/contracts";
import type * as Engine from "@checkrein/engine-temporal";
import { hasErrorCode, quoteForShell } from "@checkrein/workspace";
import manifest from "../../package.json" with { type: "json" };
import { oneLine } from "../terminal.js";

export type TemporalFlags = Pick<Engine.TemporalOptions, "store" | "address" | "namespace" | "taskQueue">;

export interface EngineFlags extends TemporalFlags {
  engine?: "local" | "temporal";
  concurrency?: number;
}

const PACKAGE = "@checkrein/engine-temporal";
const TEMPORAL_FLAGS = { store: "--store", address: "--address", namespace: "--namespace", taskQueue: "--task-queue" };

/** The project's own copy, or else one that is installed beside this CLI. */
export async function loadTemporal(): Promise<typeof Engine> {
  for (const from of [pathToFileURL(path.resolve("package.json")), import.meta.url]) {
    const file = resolveFrom(from);
    if (file !== undefined) return (await import(pathToFileURL(file).href)) as typeof Engine;
  }
  throw new CheckreinError(
    "CHECKREIN_NO_ENGINE",
    `The Temporal engine is not installed. Add it with \`npm install --save-dev ${PACKAGE}\`, here and on each worker.`,
  );
}

function resolveFrom(from: URL | string): string | undefined {
  try {
    return module.createRequire(from).resolve(PACKAGE);
  } catch (error) {
    if (hasErrorCode(error, "MODULE_NOT_FOUND")) return undefined;
    throw error;
  }
}

export function temporalOptions({ store, address, namespace, taskQueue }: TemporalFlags): Engine.TemporalOptions {
  const onNotice = (notice: string): void => {
    console.error(`checkrein: ${oneLine(notice)}`);
  };
  return { version: manifest.version, store, address, namespace, taskQueue, onNotice };
}

/** `work` gets no executor for the local engine, so that it uses its own pool. */
export async function withEngine<Result>(
  flags: EngineFlags,
  signal: AbortSignal,
  work: (executor: Executor | undefined) => Promise<Result>,
): Promise<Result> {
  if (flags.engine !== "temporal") {
    const [, stray] = Object.entries(TEMPORAL_FLAGS).find(([key]) => key in flags) ?? [];
    if (stray !== undefined) throw badUsage(`${stray} goes with --engine temporal. Add that.`);
    return work(undefined);
  }
  const { connectExecutor } = await loadTemporal();
  const executor = await connectExecutor({ ...temporalOptions(flags), concurrency: flags.concurrency, signal });
  try {
    return await work(executor);
  } finally {
    await executor.close();
  }
}

/** The flags with which a printed command goes on in the same way. */
export function engineArguments(flags: EngineFlags): string {
  if (flags.engine !== "temporal") return "";
  const given = new Map<string, unknown>(Object.entries(flags));
  const words = Object.entries(TEMPORAL_FLAGS).flatMap(([key, flag]) =>
    given.has(key) ? [flag, quoteForShell(String(given.get(key)))] : [],
  );
  return ["", "--engine", "temporal", ...words].join(" ");
}
