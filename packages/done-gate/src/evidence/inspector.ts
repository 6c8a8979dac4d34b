import { WORK_FILE_NAMES } from "@checkrein/contracts";
import type { GateInspector } from "../trial.js";

/** Notes a changed Definition of Done or Merge policy, and an Evidence row that the attestations contradict. */
export const workFileNotice: GateInspector = {
  name: "work file",
  async inspect(change, context) {
    const file = WORK_FILE_NAMES.find((name) => change.files.some(({ path }) => path === name));
    return file === undefined ? [] : (await import("../work.js")).inspectWorkFile(file, change, context);
  },
};
