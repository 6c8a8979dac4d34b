import { library } from "../../tsup.base.js";

export default library("src/index.ts", "src/driver.ts", "src/resync.ts", "src/wiring.ts");
