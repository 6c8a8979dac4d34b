import { library } from "../../tsup.base.js";

export default library(
  "src/index.ts",
  "src/contract.ts",
  "src/rig/index.ts",
  "src/rig/isolated-main.ts",
  "src/rig/probe-main.ts",
);
