// All that a case, a config or a plugin can import when the project has no checkrein of its own.
export { formatWireAnswer } from "@checkrein/adapters-core/driver";
export { readArtifactSnapshotManifest, writeArtifactSnapshot } from "./artifact-snapshot.js";
export { defineAssertion, defineEvalCase, defineExperiment, defineFixtures } from "./authoring.js";
export { defineGraderAnnotations, defineLifecycleHooks, defineRubric, subjectPath, z } from "./authoring.js";
export { conversationTurnInterrupt, conversationTurnResponse } from "./conversation-turn.js";
export { TypedEmitter } from "./emitter.js";
export { inspectRunArtifact, listedTools, matchesAgentScope, mcpInit, readRunArtifactText } from "./evidence/index.js";
export { subagentToolCalls, toolCallInputs, toolCalls, toolInvocations } from "./evidence/index.js";
export { toolResultValue, toolResults, totalTokens } from "./evidence/index.js";
export { parseWireEvent } from "./wire.js";
