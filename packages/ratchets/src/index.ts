export { seamsRatchet } from "./seams.js";
export { splitTests } from "./split/index.js";
export { testsRatchet } from "./tests/index.js";
