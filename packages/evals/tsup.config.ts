import { library } from "../../tsup.base.js";

export default {
  ...library("src/index.ts", "src/authoring.ts", "src/artifact-snapshot.ts", "src/loader-hooks.ts"),
  loader: { ".md": "text" },
};
