// The table of faults, which every operation meets. FAULTS_SEED and FAULTS_POINTS choose where they strike.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { expect, it, vi } from "vitest";
import type { Operation } from "./operation.js";
import { LOCAL, STATE_HOME, Trial, expectClear, isUsers, type Step } from "./trial.js";

const SEED = process.env.FAULTS_SEED ?? "1";
const POINTS = Number(process.env.FAULTS_POINTS ?? 1);

const FULL = /disk is full|No space left on device/;
const READ_ONLY = /read-only/i;
const PAGE_KIB = 4;

/** Runs the command on a copy of the folder in a tmpfs with so many KiB free, and brings the result back. */
const ON_FULL_DISK = `folder=$1 disk=$2 free=$3 path=$PATH; shift 3; PATH=/usr/bin:/bin
mkdir -p "$disk" && mount -t tmpfs -o size=32m tmpfs "$disk" && cp -a "$folder" "$disk/copy" || exit 99
head -c "$free"K /dev/zero > "$disk/spare"; cat /dev/zero > "$disk/filler" 2>/dev/null; rm "$disk/spare"
mount --bind "$disk/copy" "$folder" && cd "$folder/project" || exit 99
PATH=$path "$@"; code=$?
cd / && umount -l "$folder" && rm -rf "$folder" && cp -a "$disk/copy" "$folder" || exit 99
exit $code`;

/** A mount, since root ignores permission bits. */
const ON_READ_ONLY = `/bin/mount --bind -o ro "$1" "$1" || exit 99; shift; exec "$@"`;
const inNamespace = (script: string, ...args: string[]) => [
  "/usr/bin/unshare",
  ...["--map-root-user", "--mount", "/bin/sh", "-c", script, "sh", ...args],
];

/** The cases of one fault, by name. Each starts from the operation's set-up. */
type Fault = (trial: Trial, pick: Picker, covered: RegExp[]) => [string, () => Promise<void>][];
type Picker = <Item>(items: Item[], count?: number) => Item[];

function pointsOf({ steps }: Trial, pick: Picker, isFit: (step: Step) => boolean = () => true, count = POINTS) {
  const points = steps
    .map((step, index) => ({ ...step, number: index + 1, name: `step ${index + 1}, ${step.call} ${step.file}` }))
    .filter(isFit);
  // The user's files are few among the steps, and matter most.
  const [theirs, ours] = [points.filter(({ file }) => isUsers(file)), points.filter(({ file }) => !isUsers(file))];
  return [...pick(theirs, count), ...pick(ours, count)];
}

const injected =
  (fault: string, cause?: RegExp, isFit?: (step: Step) => boolean): Fault =>
  (trial, pick) =>
    pointsOf(trial, pick, isFit).map(({ number, name }) => [
      name,
      async () => {
        const run = trial.start({ fault, step: number });
        const result = await run.result;
        expect(run.has("struck"), "the fault never struck").toBe(true);
        await trial.expectSurvival(result, cause);
      },
    ]);

/** A fault that is there from the start, and must change nothing. */
async function expectNoEffect(trial: Trial) {
  const result = await trial.start().result;
  expect(result, result.stdout + result.stderr).toMatchObject({ exit: trial.scene.exit ?? 0 });
  await trial.expectSurvival(result);
}

const filesOf = ({ steps }: Trial, call: string) => [
  ...new Set(steps.filter((step) => step.call === call).map(({ file }) => file)),
];
/** A folder that is named by a run's own id cannot have been there before. */
const isLasting = (file: string) => !/\/(runs|journals)\//.test(file);

/** Whatever the seed, each file that the operation is there for is struck once. */
const killed: Fault = (trial, pick, covered) => {
  const aimed = covered.flatMap((file) =>
    injected("kill", undefined, (step) => file.test(step.file))(trial, pick, covered).slice(0, 1),
  );
  return [...new Map([...injected("kill")(trial, pick, covered), ...aimed])];
};

const FAULTS: Record<string, Fault> = {
  "SIGKILL mid-write": killed,

  "a disk that fills mid-write": injected("full", FULL, ({ call }) => !/^(rm|unlink)/.test(call)),

  "a full tmpfs": (trial, pick) =>
    pick([0, 1, 2, 3, 4, 6, 8, 12], Math.ceil(POINTS / 2)).map((pages) => [
      `${pages * PAGE_KIB} KiB free`,
      async () => {
        const within = inNamespace(ON_FULL_DISK, trial.folder, path.join(trial.aside, "disk"), `${pages * PAGE_KIB}`);
        await trial.expectSurvival(await trial.start({ within }).result, FULL);
      },
    ]),

  "a read-only state folder": (trial) =>
    [STATE_HOME, LOCAL]
      .filter((folder) => trial.steps.some(({ file }) => file.startsWith(`${folder}/`)))
      .map((folder) => [
        folder,
        async () => {
          fs.mkdirSync(path.join(trial.folder, folder), { recursive: true });
          const within = inNamespace(ON_READ_ONLY, path.join(trial.folder, folder));
          await trial.expectSurvival(await trial.start({ within }).result, READ_ONLY);
        },
      ]),

  "a torn last line": (trial) => {
    const files = filesOf(trial, "appendFileSync").filter(isLasting);
    const tear = () => {
      for (const file of files.map((name) => path.join(trial.folder, name))) {
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.appendFileSync(file, '{"version":1,"id":"cut sh');
      }
      if (files.some((file) => file.startsWith(LOCAL)))
        trial.scene.project.write({ ".checkrein/local/.gitignore": "*" });
      return expectNoEffect(trial);
    };
    return files.length > 0 ? [[files.join(", "), tear]] : [];
  },

  "a stale lock": (trial) => {
    const locks = filesOf(trial, "mkdir").filter(isLasting);
    const leave = () => {
      for (const lock of locks) fs.mkdirSync(path.join(trial.folder, lock), { recursive: true });
      trial.dateLocks(new Date(0));
      return expectNoEffect(trial);
    };
    return locks.length > 0 ? [[locks.join(", "), leave]] : [];
  },

  // The first stands still just before it puts a file in place, until the second has ended or waits for its lock.
  "two sessions": (trial, pick) =>
    pointsOf(trial, pick, ({ call }) => /^(rename|append)/.test(call), Math.ceil(POINTS / 2)).map(
      ({ number, name }) => [
        name,
        async () => {
          const { scene } = trial;
          const patience = { timeout: 120_000, interval: 10 };
          const first = trial.start({ fault: "pause", step: number });
          await vi.waitUntil(() => first.has("struck") || first.hasEnded(), patience);
          const second = trial.start({ call: scene.rival ?? scene });
          await vi.waitUntil(() => second.has("waiting") || second.hasEnded(), patience);
          fs.writeFileSync(path.join(first.notes, "go"), "");

          const results = await Promise.all([first.result, second.result]);
          for (const [index, result] of results.entries()) {
            expectClear(result);
            scene.answers?.(result);
            expect(result.stderr, "one tripped over the other").not.toMatch(/\bE[A-Z]{4,}:/);
            if (result.exit === 0) trial.expectLeft((index === 1 && scene.rival) || scene);
          }
          const exits = results.map(({ exit }) => exit);
          expect(exits, JSON.stringify(results)).toContain(scene.exit ?? 0);
          if (scene.exit) expect(exits, "a red run turned green").not.toContain(0);
          scene.next?.(results[0]);
          scene.finally?.();
          trial.expectNoLitter();
        },
      ],
    ),
};

function pickerFor(key: string): Picker {
  const rank = (index: number) => createHash("sha256").update(`${SEED} ${key} ${index}`).digest().readUInt32BE();
  return (items, count = POINTS) =>
    items
      .map((item, index) => ({ item, rank: rank(index) }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, count)
      .map(({ item }) => item);
}

export function tryEveryFault(operations: Operation[]) {
  it.each(operations.map((one) => [one.name, one] as const))("%s", async (name, { covers, setUp }) => {
    const trial = new Trial(setUp());
    await trial.rehearse();
    const unseen = Object.entries(covers).filter(([, file]) => !trial.steps.some((step) => file.test(step.file)));
    expect.soft(unseen, `it wrote only ${trial.steps.map(({ file }) => file).join(" ")}`).toEqual([]);

    if (!("cli/hook/code-cache" in covers)) trial.keepCodeCache();

    const failures: string[] = [];
    for (const [fault, casesOf] of Object.entries(FAULTS)) {
      for (const [where, run] of casesOf(trial, pickerFor(`${name} ${fault}`), Object.values(covers))) {
        trial.reset();
        await run().catch((error: unknown) => failures.push(`${fault}, ${where}: ${describeFailure(error)}`));
      }
    }
    if (failures.length > 0) expect.fail(`With FAULTS_SEED=${SEED}:\n${failures.join("\n")}`);
  });
}

function describeFailure(error: unknown) {
  const values = error instanceof Error && "actual" in error ? ` Got ${JSON.stringify(error.actual)}` : "";
  return `${String(error)}${values}`.slice(0, 1000);
}
