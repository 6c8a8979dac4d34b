import { library } from "../../tsup.base.js";

export default { ...library("src/bench.ts"), dts: false };
