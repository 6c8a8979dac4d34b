export { regexOf } from "./config-values.js";
export type * from "./workflow/evidence.js";
export type * from "./workflow/prd.js";
export type * from "./workflow/responses.js";
export type * from "./workflow/settings.js";
export type * from "./workflow/surroundings.js";
export type * from "./workflow/taste.js";
