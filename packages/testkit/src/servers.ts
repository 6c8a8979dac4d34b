// Real servers on loopback, and programs that run in the background, for tests and benchmarks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./tools.js";

export interface Background {
  /** All that it has printed so far. */
  output: { stdout: string; stderr: string };
  /** Null if a signal ended it. */
  exit: Promise<number | null>;
  /** Waits for its end. The default is SIGKILL. */
  end: (signal?: NodeJS.Signals) => Promise<number | null>;
}

export function startInBackground(
  program: string,
  args: string[],
  place: { cwd: string; env: Record<string, string> },
): Background {
  const child = spawn(program, args, { ...place, stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const)
    child[name].on("data", (chunk: Buffer) => (output[name] += chunk.toString()));
  const kill = (): boolean => child.kill("SIGKILL");
  process.on("exit", kill);
  const exit = once(child, "close").then(([code]) => {
    process.off("exit", kill);
    return code as number | null;
  });
  const end = (signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> => {
    child.kill(signal);
    return exit;
  };
  return { output, exit, end };
}

/** Throws, saying what was waited for, if it does not come true in time. */
export async function waitUntil(
  what: string | (() => string),
  isTrue: () => boolean | Promise<boolean>,
  limitMs = 240_000,
): Promise<void> {
  for (const deadline = Date.now() + limitMs; !(await isTrue());) {
    await sleep(100);
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${typeof what === "string" ? what : what()}`);
  }
}

export interface TemporalServer {
  address: string;
  /** With SIGKILL. */
  stop: () => Promise<unknown>;
  /** Again, on its database file and its port. */
  start: () => Promise<void>;
}

export async function startTemporal(folder: string): Promise<TemporalServer> {
  const [port = ""] = await freePorts(1);
  const place = { cwd: folder, env: { HOME: folder, TEMPORAL_VERSION_CHECK_DISABLED: "1" } };
  const [program, address] = [need("temporal"), `127.0.0.1:${port}`];
  const args = [
    "server",
    "start-dev",
    "--ip",
    "127.0.0.1",
    "--headless",
    "--port",
    port,
    "--db-filename",
    path.join(folder, "temporal.db"),
  ];
  let server: Background | undefined;
  const start = async (): Promise<void> => {
    server = startInBackground(program, args, place);
    const probe = ["task-queue", "describe", "--task-queue", "probe", "--address", address];
    await waitUntil(
      () => `Temporal: ${server?.output.stderr ?? ""}`,
      async () => (await startInBackground(program, probe, place).exit) === 0,
      60_000,
    );
  };
  await start();
  return { address, start, stop: async () => server?.end() };
}

/** SeaweedFS with one bucket. `env` leads the AWS SDK to it, and nowhere else. */
export async function startBucket(
  folder: string,
  bucket: string,
): Promise<{ env: Record<string, string>; stop: () => Promise<unknown> }> {
  const names = ["master", "volume", "filer", "s3"].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(names.length);
  const portOf = (name: string): string => ports[names.indexOf(name)] ?? "";
  const credentials = { AWS_ACCESS_KEY_ID: "dummy", AWS_SECRET_ACCESS_KEY: "dummy-secret" };
  const [program, place] = [need("weed"), { cwd: folder, env: { HOME: folder, ...credentials } }];
  fs.mkdirSync(folder, { recursive: true });
  const flags = [
    "-ip=127.0.0.1",
    `-dir=${folder}`,
    "-s3",
    "-s3.port.iceberg=0",
    "-master.telemetry=false",
    "-master.peers=none",
  ];
  const sizes = ["-master.volumeSizeLimitMB=64", "-volume.max=64"];
  const server = startInBackground(
    program,
    ["server", ...flags, ...sizes, ...names.map((name) => `-${name}=${portOf(name)}`)],
    place,
  );
  const isUp = (url: string, method: string): Promise<boolean> =>
    fetch(url, { method }).then(
      ({ status }) => status < 500,
      () => false,
    );
  const endpoint = `http://127.0.0.1:${portOf("s3.port")}`;
  const what = (): string => `SeaweedFS: ${server.output.stderr.slice(-2000)}`;
  await waitUntil(what, () => isUp(endpoint, "GET"), 90_000);
  // A bucket is a folder of the filer.
  await waitUntil(what, () => isUp(`http://127.0.0.1:${portOf("filer.port")}/buckets/${bucket}/`, "POST"), 30_000);
  return { env: { ...credentials, AWS_ENDPOINT_URL: endpoint, AWS_EC2_METADATA_DISABLED: "true" }, stop: server.end };
}

function need(program: string): string {
  const file = findProgram(program);
  if (file === undefined) throw new Error(`${program} is not on the PATH. .ci/run shows how to install it.`);
  return file;
}

async function freePorts(amount: number): Promise<string[]> {
  const servers = Array.from({ length: amount }, () => net.createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => String((server.address() as net.AddressInfo).port));
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}
