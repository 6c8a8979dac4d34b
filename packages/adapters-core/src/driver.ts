export type * from "./driver/agent-driver.js";
