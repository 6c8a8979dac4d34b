import { isExpectedError, unreadable, type Finding, type Inspector, type ProjectContext } from "@checkrein/contracts";
import { checkPairs } from "./check.js";
import { loosenings } from "./loosening.js";
import { PAIRS_FILE } from "./manifest.js";

/** `checkPairs` as a part of the gate. There, a manifest that guards less is red too. */
export const pairGuard: Inspector<ProjectContext> = {
  name: "pairs",
  async inspect(change, context) {
    try {
      const { findings } = await checkPairs(change, context, { against: context.baseCommit?.slice(0, 12) });
      // Running out of the stop's own time says nothing about the pair.
      const judged = findings.map((finding): Finding =>
        context.signal?.aborted && finding.category.endsWith("_not_run")
          ? {
              ...finding,
              status: "unchecked",
              gap: "NOT RUN",
              message: `${finding.message} The stop's deadline had passed.`,
            }
          : finding,
      );
      return [...judged, ...(await loosenings(change, context.root))];
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      return [unreadable(`pair:${PAIRS_FILE}`, error)];
    }
  },
};
