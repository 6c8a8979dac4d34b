export { connectExecutor, type ExecutorOptions, type TemporalExecutor } from "./executor.js";
export type { TemporalOptions } from "./settings.js";
export { runWorker, type WorkerOptions, type WorkerProgress } from "./worker.js";
