// A real Temporal server, with workers that each have a folder and a home of their own.
import fs from "node:fs";
import path from "node:path";
import { startInBackground, startTemporal, waitUntil, type Scratch } from "@checkrein/testkit";
import { onTestFinished } from "vitest";
import { BIN } from "../harness.js";

export const ON_TEMPORAL = ["--engine", "temporal"];

/** Points the project's environment at it. Agents find the folder `$SHARED`, to leave their traces in. */
export async function clusterFor(project: Scratch, env: Record<string, string> = {}) {
  const make = (name: string) => {
    fs.mkdirSync(path.join(project.folder, name), { recursive: true });
    return path.join(project.folder, name);
  };
  const server = await startTemporal(make("server"));
  onTestFinished(async () => {
    await server.stop();
  });
  Object.assign(project.env, {
    TEMPORAL_ADDRESS: server.address,
    CHECKREIN_STORE: make("store"),
    SHARED: make("shared"),
    ...env,
  });

  const start = (args: string[], cwd = project.root, more = {}) => {
    const running = startInBackground(process.execPath, [BIN, ...args], { cwd, env: { ...project.env, ...more } });
    onTestFinished(async () => {
      await running.end();
    });
    return running;
  };
  return {
    server,
    start,
    /** Runs the CLI to its end. */
    async submit(args: string[], more = {}) {
      const running = start(args, project.root, more);
      return { exit: await running.exit, ...running.output };
    },
    async worker(name: string, args: string[] = [], more = {}) {
      const running = start(["worker", ...args], make(name), { HOME: make(`${name}-home`), WORKER: name, ...more });
      await waitUntil(
        () => `${name}: ${running.output.stderr}`,
        () => running.output.stdout.includes("Waiting for work"),
        90_000,
      );
      return running;
    },
    traces: (name = "traces") =>
      project.exists(`../shared/${name}`) ? project.read(`../shared/${name}`).trim().split("\n") : [],
    /** Every byte in the store. */
    stored: () =>
      fs
        .readdirSync(make("store"), { recursive: true, withFileTypes: true })
        .flatMap((entry) => (entry.isFile() ? fs.readFileSync(path.join(entry.parentPath, entry.name), "latin1") : []))
        .join("\n"),
  };
}
