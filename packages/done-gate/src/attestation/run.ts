import { CONFIG_FILE, badUsage, type Check, type Config, type Environment } from "@checkrein/contracts";
import { runCommand, type CommandOptions, type Snapshots } from "@checkrein/workspace";
import { checkEnvironment, withChecksLock } from "../check-runs.js";
import { declaredChecks } from "../harness.js";
import { identityOf } from "../identity.js";
import { withSnapshots } from "../snapshots.js";
import { addAttestation, type Attestation } from "./log.js";

export interface RunOptions extends Pick<CommandOptions, "onOutput" | "signal"> {
  /** Any folder of the project. */
  cwd: string;
  config: Config;
  env?: Environment;
  /** Called if another run of the checks has to end first. */
  onWait?: () => void;
}

/** Runs one declared check and records the result against the tree. Undefined if it timed out, which proves nothing. */
export function runCheck(name: string, options: RunOptions): Promise<Attestation | undefined> {
  const { cwd, config, env = process.env, onWait } = options;
  return withSnapshots(cwd, env, (snapshots) => {
    const { root } = snapshots.repository;
    const check = checkNamed(name, declaredChecks(root, config));
    const run = (): Promise<Attestation | undefined> => attest(check, snapshots, { ...options, env });
    // A check that calls another holds the lock already.
    return env.CHECKREIN_CHECK ? run() : withChecksLock(root, run, { onWait });
  });
}

async function attest(
  check: Check,
  snapshots: Snapshots,
  { env, onOutput, signal }: RunOptions & { env: Environment },
): Promise<Attestation | undefined> {
  const { createHash, randomUUID } = process.getBuiltinModule("node:crypto");
  const { root } = snapshots.repository;
  const tree = await identityOf(snapshots, await snapshots.take());
  const headSha = snapshots.head ?? null;
  const log = createHash("sha256");
  const { exit } = await runCommand(check.run, {
    cwd: root,
    env: checkEnvironment(env, check, env.CHECKREIN_BASE ?? snapshots.head),
    timeoutMs: check.timeoutMs,
    signal,
    onOutput(chunk, stream) {
      log.update(chunk);
      onOutput?.(chunk, stream);
    },
  });
  if (exit === null) return undefined;
  const isSteady = tree === (await identityOf(snapshots, await snapshots.take()));
  return addAttestation(
    {
      gate: check.name,
      command: check.run,
      exit,
      logSha256: log.digest("hex"),
      headSha,
      tree: isSteady ? tree : null,
      directory: root,
      when: new Date().toISOString(),
      source: "run",
      sessionId: null,
      agent: null,
    },
    randomUUID(),
  );
}

function checkNamed(name: string, checks: readonly Check[]): Check {
  const check = checks.find((one) => one.name === name);
  if (check) return check;
  const names = checks.map((one) => one.name);
  const fix =
    names.length > 0
      ? `The checks are: ${names.join(", ")}.`
      : `It has none. Run \`checkrein init\`, or add one to ${CONFIG_FILE}.`;
  throw badUsage(`"${name}" is not a check of this project. ${fix}`);
}
