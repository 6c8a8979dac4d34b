import { library } from "../../tsup.base.js";

export default library("src/index.ts", "src/arguments.ts", "src/edits.ts", "src/frameworks.ts");
