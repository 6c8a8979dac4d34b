// A campaign's trials on other machines. The submitter alone decides, and keeps the accounts.
import path from "node:path";
import { CheckreinError, listSome, type RemoteWorkers, type WorkerJob } from "@checkrein/contracts";
import { findRepository, fingerprint, isWithin } from "@checkrein/workspace";
import { hashOf } from "../definitions/values.js";
import type { Task } from "../experiments/deciding/lab.js";
import { prepare, type Prepared } from "../experiments/planning/prepare.js";
import { makeTrial, type Trial } from "../experiments/running/trial.js";
import { differing, type Hashes } from "../experiments/subject.js";
import type { SuiteContext } from "../types/plugins.js";
import { openShipment, perShipment, receiveRun, sendRun, shipProject } from "./shipment.js";
import type { SentRun, Shipment, WorkerSetting } from "./shipment.js";

interface Order {
  shipment: Shipment;
  campaignPath: string;
  /** All that the submitter has pinned. */
  hashes: Hashes;
  task: Task;
  retries: number;
  retryDelayMs: number;
}

interface Done {
  trial: Trial;
  run?: SentRun;
}

const NAME = "eval-trial";

/** Gives a function that has a worker make one trial. `key` is the same only for a try that may be joined. */
export async function remoteTrials(
  prepared: Prepared,
  suite: SuiteContext,
  remote: RemoteWorkers,
  trying: Pick<Order, "retries" | "retryDelayMs">,
): Promise<(task: Task, key: string) => Promise<Trial>> {
  const { project, subject, pins, trials, design } = prepared;
  const top = findRepository(project.rootDir)?.root ?? project.rootDir;
  const subjectFiles = Object.keys(subject.tree).map((file) => path.join(subject.root, file));
  const folders = [...subjectFiles, ...trials.cargo];
  const shipment = await shipProject(
    project,
    suite,
    { folders, sources: pins.paths.filter((file) => isWithin(top, file)) },
    remote.courier,
  );
  const order = { shipment, campaignPath: design.campaignPath, hashes: hashesOf(prepared), ...trying };

  return async (task, key) => {
    const unit = {
      key: `${suite.suiteId}-${fingerprint(suite.suiteDir)}/${fingerprint(key)}`,
      signal: suite.abortSignal,
    };
    const { trial, run } = await remote.send<Order, Done>({ name: NAME }, { ...order, task }, unit);
    const { observation } = trial;
    if (!run || !observation.run) return trial;
    const dir = await receiveRun(run, suite, remote.courier);
    return { ...trial, observation: { ...observation, run: { ...observation.run, dir } } };
  };
}

export function trialJob(setting: WorkerSetting): WorkerJob<Order, Done> {
  const once = perShipment<{ prepared: Prepared; suite: Omit<SuiteContext, "abortSignal"> }>();
  return {
    name: NAME,
    async perform({ shipment, campaignPath, hashes, task, ...trying }, context) {
      const { signal, scratch, courier } = context;
      const { prepared, suite } = await once(shipment, context, async () => {
        const { project, suite } = await openShipment(shipment, context, setting);
        return { suite, prepared: await prepare(project, campaignPath, undefined, () => undefined) };
      });
      const changed = differing(hashes, hashesOf(prepared));
      if (changed.length > 0) {
        const fix = "A campaign needs the same programs and settings on every machine.";
        throw new CheckreinError(
          "CHECKREIN_IDENTITY_MISMATCH",
          `This differs from the submitter's: ${listSome(changed)}. ${fix}`,
        );
      }
      const trial = await makeTrial(task, { prepared, suite: { ...suite, abortSignal: signal }, scratch, ...trying });
      const dir = trial.observation.run?.dir;
      return {
        trial,
        run:
          dir === undefined ? undefined : await sendRun(path.resolve(suite.suiteDir, dir), prepared.project, courier),
      };
    },
  };
}

function hashesOf({ design }: Prepared): Hashes {
  return { ...design.hashes, "the subject": hashOf(design.subject.files) };
}
