// A project on its way to a worker, and an attempt's folder on its way back.
import fs from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER, type Courier, type WorkerContext } from "@checkrein/contracts";
import {
  findRepository,
  git,
  isWithin,
  listVisibleFiles,
  removeFolderNow,
  statIfPresent,
  toPosix,
  withTempFolder,
} from "@checkrein/workspace";
import { openProject, type Project, type ProjectOptions } from "../project/config.js";
import { makeTimedFolder } from "../records/files.js";
import { isSecretFile } from "../secret-files.js";
import { isInstalledOrGit, walk } from "../tree.js";
import type { SuiteContext } from "../types/plugins.js";

/** Its paths start from the top of its parcel. */
export interface Shipment {
  parcel: string;
  rootDir: string;
  runsRoot: string;
  subjectRoot?: string;
  /** The list of a large suite's items is a parcel of its own, so that no unit repeats it. */
  suite: Pick<SuiteContext, "suiteId" | "concurrency"> & { items: string };
}

export interface Cargo {
  /** Folders that go along whole, even if git ignores them or they are beside the repository. */
  folders: readonly string[];
  /** Likewise, but for what is installed in them and for credentials such as `.env`. */
  sources: readonly string[];
}

export type WorkerSetting = Pick<ProjectOptions, "env" | "governor">;

export interface SentRun {
  /** The folder that holds it, from the runs root. */
  parent: string;
  parcel: string;
}

const ITEMS_FILE = "items.json";

/** It holds what git does not ignore, and the cargo. */
export async function shipProject(
  project: Project,
  suite: SuiteContext,
  cargo: Cargo,
  courier: Courier,
): Promise<Shipment> {
  const { rootDir, runsRoot, subjectRoot, env } = project;
  const repository = await repositoryOf(project);
  const needed = [project.casesRoot, project.fixturesRoot, subjectRoot].flatMap((folder) => folder ?? []);
  const top = [...needed, ...cargo.folders, ...cargo.sources].reduce(folderAround, repository ?? rootDir);
  const fromTop = (file: string): string => toPosix(path.relative(top, file)) || ".";
  const isSource = (file: string): boolean =>
    !isWithin(runsRoot, file) && !/(^|\/)(node_modules|\.checkrein\/local)(\/|$)/.test(fromTop(file));

  const listed = repository
    ? (await listVisibleFiles({ cwd: repository, env })).map((file) => path.join(repository, file))
    : [];
  // Where the cases' folder is the whole project, what git ignores in it is the user's own, and no helper of a case.
  const cases =
    isWithin(project.casesRoot, rootDir) && repository ? suite.items.map((item) => item.path) : [project.casesRoot];
  const sources = [...new Set(cases), ...(repository ? [] : [rootDir]), ...cargo.sources]
    .flatMap((place) => filesAt(place, (folder) => !isInstalledOrGit(toPosix(folder)) && isSource(folder)))
    // Such a file goes along only if git would take it too.
    .filter((file) => !isSecretFile(path.basename(file)));
  const files = [...[...listed, ...sources].filter(isSource), ...needed, ...cargo.folders.flatMap(everythingAt)];

  const items = suite.items.map((item) => ({ ...item, path: toPosix(path.relative(rootDir, item.path)) }));
  return {
    parcel: await courier.pack(
      top,
      files.map(fromTop).filter((file) => file !== "."),
    ),
    rootDir: fromTop(rootDir),
    runsRoot: fromTop(isWithin(top, runsRoot) ? runsRoot : path.join(rootDir, LOCAL_FOLDER, "evals")),
    subjectRoot: subjectRoot && fromTop(subjectRoot),
    suite: {
      suiteId: suite.suiteId,
      concurrency: suite.concurrency,
      items: await withTempFolder((folder) => {
        fs.writeFileSync(path.join(folder, ITEMS_FILE), JSON.stringify(items));
        return courier.pack(folder);
      }),
    },
  };
}

/** On a worker. */
export async function openShipment(
  shipment: Shipment,
  context: WorkerContext,
  setting: WorkerSetting,
): Promise<{ project: Project; suite: Omit<SuiteContext, "abortSignal"> }> {
  const top = await context.share(shipment.parcel);
  const [cwd, runsRoot] = [path.join(top, shipment.rootDir), path.join(top, shipment.runsRoot)];
  const subjectRoot = shipment.subjectRoot && path.join(top, shipment.subjectRoot);
  const project = await openProject({ ...setting, cwd, runsRoot, subjectRoot, ceiling: cwd });
  const text = fs.readFileSync(path.join(await context.share(shipment.suite.items), ITEMS_FILE), "utf8");
  const items = (JSON.parse(text) as SuiteContext["items"]).map((item) => ({
    ...item,
    path: path.join(cwd, item.path),
  }));
  const suiteDir = path.join(runsRoot, ".sent", shipment.suite.suiteId);
  fs.mkdirSync(suiteDir, { recursive: true });
  return { project, suite: { ...shipment.suite, suiteDir, runsRoot, items } };
}

/** Keeps what was made of the last few shipments, so that a worker loads a project once and not for each unit. */
export function perShipment<Made>(): (
  shipment: Shipment,
  context: WorkerContext,
  make: () => Promise<Made>,
) => Promise<Made> {
  const made = new Map<string, Promise<Made>>();
  return async (shipment, context, make) => {
    // A copy that was dropped and unpacked again is another folder.
    const key = JSON.stringify([shipment, fs.statSync(await context.share(shipment.parcel)).birthtimeMs]);
    const value = made.get(key) ?? make();
    made.set(key, value);
    for (const old of [...made.keys()].slice(0, -8)) made.delete(old);
    try {
      return await value;
    } catch (error) {
      made.delete(key);
      throw error;
    }
  };
}

/** On a worker, which keeps no copy. */
export async function sendRun(dir: string, { runsRoot }: Project, courier: Courier): Promise<SentRun> {
  try {
    return { parent: toPosix(path.relative(runsRoot, path.dirname(dir))), parcel: await courier.pack(dir) };
  } finally {
    removeFolderNow(dir);
  }
}

/** It gets a new name, as two workers may have chosen the same. Returns its path from the suite's folder. */
export async function receiveRun({ parent, parcel }: SentRun, suite: SuiteContext, courier: Courier): Promise<string> {
  const folder = path.join(suite.runsRoot, parent);
  if (!isWithin(suite.runsRoot, folder)) throw new Error(`A worker sent a run for ${parent}, outside the runs root.`);
  const dir = fs.realpathSync(path.join(folder, makeTimedFolder(folder)));
  await courier.unpack(parcel, dir);
  return toPosix(path.relative(suite.suiteDir, dir));
}

/** Undefined also for a project that its repository ignores, of which git would list nothing. */
async function repositoryOf({ rootDir, env }: Project): Promise<string | undefined> {
  const root = findRepository(rootDir)?.root;
  if (root === undefined || root === rootDir) return root;
  return (await git(["check-ignore", "--", rootDir], { cwd: root, env, okExits: [1] })) ? undefined : root;
}

function folderAround(folder: string, place: string): string {
  return isWithin(folder, place) || path.dirname(folder) === folder
    ? folder
    : folderAround(path.dirname(folder), place);
}

function filesAt(place: string, enters: (folder: string) => boolean): string[] {
  if (!statIfPresent(place)?.isDirectory()) return [place];
  return Array.from(
    walk(place, (folder) => enters(path.join(place, folder))),
    ({ file }) => path.join(place, file),
  );
}

/** With its empty folders. */
function everythingAt(folder: string): string[] {
  const folders = [folder];
  return [...filesAt(folder, (inner) => folders.push(inner) > 0), ...folders];
}
