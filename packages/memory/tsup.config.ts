import { library } from "../../tsup.base.js";

export default library("src/index.ts", "src/recall.ts", "src/feature.ts", "src/before-tool.ts");
