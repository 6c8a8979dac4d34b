export * from "@checkrein/adapters-core";
export { ADAPTERS, adapterFor } from "../adapters.js";
