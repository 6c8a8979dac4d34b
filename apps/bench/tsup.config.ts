import { library } from "../../tsup.base.js";

export default { ...library("src/bench.ts", "src/graph/campaign.ts"), dts: false };
