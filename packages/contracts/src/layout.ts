// Where checkrein's files are, relative to the project root.

export const CONFIG_FILE = "checkrein.config.json";

/** Committed: the launcher and the manifests. */
export const PROJECT_FOLDER = ".checkrein";

/** What every host's wiring runs. */
export const LAUNCHER_FILE = `${PROJECT_FOLDER}/hook.cjs`;

/** What a host runs to start the resident hook. It is there only in a project that uses that mode. */
export const RESIDENT_LAUNCHER_FILE = `${PROJECT_FOLDER}/serve.cjs`;

/** The credentials that the project declares. */
export const SECRETS_FILE = `${PROJECT_FOLDER}/secrets.json`;

/** Ignores itself in git. */
export const LOCAL_FOLDER = `${PROJECT_FOLDER}/local`;

/** Where every sabotage run on a tree keeps its lock, journal and backup. */
export const SABOTAGE_FOLDER = ".checkrein/local/sabotage";

/** Holds a `<runId>.json` for each recorded campaign run. */
export const RUNS_FOLDER = `${LOCAL_FOLDER}/runs`;

/** The lessons that people and agents write. */
export const LESSONS_FILE = `${PROJECT_FOLDER}/LESSON.md`;

/** The counterexamples that provers and property tests have found. */
export const CEX_FILE = `${PROJECT_FOLDER}/cex.jsonl`;

/** Holds the whole record of each decision. */
export const DECISIONS_FOLDER = `${PROJECT_FOLDER}/decisions`;

/** Where `checkrein simulate` looks by default. */
export const SCENARIOS_FOLDER = `${PROJECT_FOLDER}/scenarios`;

/** Holds the PRD files. It is not in `.checkrein`, where an agent's every write would ask, nor in a host's guarded folder. */
export const PRD_FOLDER = ".prd";

/** The goal, the Definition of Done, the plan and the evidence of work that outlasts one session. */
export const WORK_FILE = "WORK.md";

/** The first of these that exists is the project's work file. */
export const WORK_FILE_NAMES: readonly string[] = [WORK_FILE, "LOOP.md"];

/** What the loop tells each agent. */
export const WORK_PROMPT_FILE = "WORK_PROMPT.md";

/** A check whether or not the config names it. */
export const HARNESS_FILE = "scripts/harness.sh";
