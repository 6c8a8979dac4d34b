export { createScratch, type RunResult, type Scratch, type ScratchOptions } from "./scratch.js";
