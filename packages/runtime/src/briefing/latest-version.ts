// The registry's latest version, as `checkrein doctor` last saw it. A hook never waits on the network.
import { recordFormat } from "@checkrein/contracts/schema";
import { RecordFolder } from "@checkrein/workspace";
import * as z from "zod/mini";

const LATEST = "latest-version";
const RELEASE = /^\d+\.\d+\.\d+$/;
const latestFormat = recordFormat(1, () => z.object({ latest: z.string().check(z.regex(RELEASE)), at: z.number() }));

export function storedLatestVersion(stateHome: string): string | undefined {
  return new RecordFolder(stateHome).read(LATEST, latestFormat)?.latest;
}

export function storeLatestVersion(stateHome: string, latest: string, at: number): void {
  new RecordFolder(stateHome).write(LATEST, latestFormat, { latest, at });
}

/** A release is newer than its own pre-releases. */
export function isNewer(release: string, than: string): boolean {
  const [core = "", preRelease] = than.split("-");
  const [ours, theirs] = [release, core].map((version) => version.split(".").map((part) => parseInt(part, 10)));
  const difference = ours?.map((part, index) => part - (theirs?.[index] ?? 0)).find((step) => step !== 0);
  return difference === undefined ? preRelease !== undefined && RELEASE.test(release) : difference > 0;
}
