// Where checkrein's files are, relative to the project root.

export const CONFIG_FILE = "checkrein.config.json";

/** Committed: the launcher and the manifests. */
export const PROJECT_FOLDER = ".checkrein";

/** What every host's wiring runs. */
export const LAUNCHER_FILE = `${PROJECT_FOLDER}/hook.cjs`;

/** The credentials that the project declares. */
export const SECRETS_FILE = `${PROJECT_FOLDER}/secrets.json`;

/** Ignores itself in git. */
export const LOCAL_FOLDER = `${PROJECT_FOLDER}/local`;
