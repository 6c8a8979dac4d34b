export { findRecord } from "./find.js";
export { identityOf } from "./identity.js";
export { readArtifactIndex, readCase, readEvents, readRun, type ReadOptions, type StoredCase } from "./run.js";
export { readSuite } from "./suite.js";
export { lostToInfrastructure, summarise } from "./summary.js";
