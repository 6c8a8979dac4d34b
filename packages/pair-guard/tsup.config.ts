import fs from "node:fs";
import { library } from "../../tsup.base.js";
import { pairsJsonSchema } from "./src/schema.js";

export default {
  ...library("src/index.ts"),
  onSuccess: () => fs.promises.writeFile("dist/pairs.schema.json", `${JSON.stringify(pairsJsonSchema(), null, 2)}\n`),
};
