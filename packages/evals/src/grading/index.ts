export { gradeRun, type GradingContext } from "./grade.js";
export { prepareAssertions, type PreparedAssertion } from "./prepare.js";
