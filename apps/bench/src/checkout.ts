import path from "node:path";

// This runs as apps/bench/dist/bench.js.
const CHECKOUT = path.resolve(import.meta.dirname, "../../..");

export const CLI = path.join(CHECKOUT, "apps/cli/dist/bin.cjs");
export const FIXTURES = path.join(CHECKOUT, "fixtures");
export const CACHE = path.join(CHECKOUT, ".cache/bench");
export const HOSTS_CACHE = path.join(CHECKOUT, ".cache/hosts");
