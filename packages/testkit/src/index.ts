export { createFakeAgent, type FakeAgent } from "./fake-agent.js";
export { installPinned, registryEnv, type PinnedPackage } from "./npm.js";
export { runProgram, type ProgramOptions, type ProgramResult } from "./process.js";
export { createScratch, type RunResult, type Scratch, type ScratchOptions } from "./scratch.js";
export { findProgram, linkTools } from "./tools.js";
export {
  startBucket,
  startInBackground,
  startTemporal,
  waitUntil,
  type Background,
  type TemporalServer,
} from "./servers.js";
