// Where campaigns keep their files, relative to the project root.
import { LOCAL_FOLDER, PROJECT_FOLDER } from "@checkrein/contracts";

/** Committed, so that another clone does not fire an effect again. */
export const LEDGER_FILE = `${PROJECT_FOLDER}/ledger.jsonl`;

/** The first that has `<Name>.schema.json` gives that contract. */
export const CONTRACT_FOLDERS: readonly string[] = [`${PROJECT_FOLDER}/contracts`, "contracts"];

export const GRAPH_FOLDER = `${LOCAL_FOLDER}/graph`;

/** A folder for each run, with what it needs in order to resume. */
export const JOURNALS_FOLDER = `${GRAPH_FOLDER}/journals`;

export const LARGEST_RECORD_MIB = 256;
