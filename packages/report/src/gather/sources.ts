import type { Config, Records } from "@checkrein/contracts";
import type { RunRecord } from "@checkrein/graph-runner";
import type { InboxItem } from "@checkrein/inbox";
import type { Problems } from "./problems.js";

/** What several parts of a report are read from. */
export interface Sources {
  root: string;
  now: number;
  project: Records;
  approvals: Records;
  /** Undefined if it is invalid. */
  config: Config | undefined;
  /** Oldest first. */
  runs: readonly RunRecord[];
  /** The open items. */
  inbox: readonly InboxItem[];
  problems: Problems;
}
