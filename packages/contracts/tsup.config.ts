import fs from "node:fs";
import { library } from "../../tsup.base.js";
import { CONTRACTS, contractJsonSchema, type ContractName } from "./src/results.js";

export default {
  ...library("src/index.ts", "src/config.ts", "src/globs.ts", "src/results.ts", "src/schema.ts", "src/workflow.ts"),
  async onSuccess(): Promise<void> {
    await fs.promises.mkdir("dist/schemas", { recursive: true });
    for (const name of Object.keys(CONTRACTS) as ContractName[]) {
      await fs.promises.writeFile(
        `dist/schemas/${name}.json`,
        `${JSON.stringify(contractJsonSchema(name), null, 2)}\n`,
      );
    }
  },
};
