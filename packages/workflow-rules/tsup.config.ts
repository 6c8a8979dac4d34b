import { library } from "../../tsup.base.js";

export default library("src/index.ts", "src/feature.ts", "src/levels.ts");
