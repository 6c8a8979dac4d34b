// An entry of its own, so that it can be loaded without the shell analysis.
export { nearestDependencies } from "./frameworks/manifest.js";
export { detectFramework, type Framework } from "./frameworks/of-file.js";
export { detectProjectType, type ProjectType } from "./frameworks/of-project.js";
