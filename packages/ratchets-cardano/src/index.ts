export { allBlueprints, type Blueprints } from "./blueprint/find.js";
export { parseBlueprint, type Blueprint, type Purpose, type Validator } from "./blueprint/parse.js";
export { MAINNET_LIMITS, parseProtocolParams, type Limits } from "./budget/limits.js";
export { budgetRatchet } from "./budget/ratchet.js";
export { scriptsOf, type Script } from "./budget/sizes.js";
export { conform, type Conformance, type Target } from "./conformance/conform.js";
export { blueprintRatchet, scanBlueprint, type ScannedArgument } from "./conformance/ratchet.js";
export { decodePlutusData, type Decoded, type PlutusData } from "./plutus-data.js";
