export type * from "./driver/agent-driver.js";
export { subprocessDriver, type SubprocessDriverOptions } from "./driver/subprocess.js";
export { formatWireAnswer, type WireAnswer, type WireEvent } from "./driver/wire-protocol.js";

// What a host's driver is built from.
export { BoundedText } from "./driver/bounded-text.js";
export { converse, type Agent, type Dialect, type Report } from "./driver/conversation.js";
export { defineDriver, joinResults, type AttemptTask, type DriverDefinition } from "./driver/define-driver.js";
export { jsonDialect, objectsIn, textIn } from "./driver/json-lines.js";
export { allowRules, fitsInArgument, flag, withTempFile, type Launch } from "./driver/launch.js";
export { isProviderFault } from "./driver/provider-faults.js";
export { askerFor, askQuestions, type Asker, type Question } from "./driver/questions.js";
export { schemaFaultIn } from "./driver/schema-fault.js";
export { everySubschema, promptWithSchema, withoutDraft, type Schema } from "./driver/schema.js";
export { addUsage, NO_USAGE, totalTokens, usageIn, usageSince } from "./driver/usage.js";
