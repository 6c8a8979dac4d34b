// Stands in for node:path in the hook's bundle, where each import of a built-in would copy all its exports.
const path = process.getBuiltinModule("node:path");

export const { posix } = path;
export default path;
