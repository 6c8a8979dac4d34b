// Stands in for node:fs in the hook's bundle, where each import of a built-in would copy all its exports.
export default process.getBuiltinModule("node:fs");
