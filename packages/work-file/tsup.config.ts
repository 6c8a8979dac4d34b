import { library } from "../../tsup.base.js";

export default library("src/index.ts", "src/find.ts", "src/markdown.ts");
