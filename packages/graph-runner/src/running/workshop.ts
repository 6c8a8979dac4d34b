import type { Snapshots } from "@checkrein/workspace";
import type { Agents } from "./agents.js";
import type { Checkout } from "./checkout.js";
import type { Journal } from "./journal.js";
import type { Places } from "./places.js";
import type { Spending } from "./spending.js";
import type { Worktrees } from "./worktrees.js";

/** What one launch works with. */
export interface Workshop {
  runId: string;
  concurrency: number;
  snapshots: Snapshots;
  checkout: Checkout;
  worktrees: Worktrees;
  places: Places;
  agents: Agents;
  journal: Journal;
  spending: Spending;
}
