import { library } from "../../tsup.base.js";

export default library("src/index.ts", "src/driver.ts", "src/resident.ts", "src/wiring.ts");
