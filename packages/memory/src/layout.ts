// Where memory's own files are, relative to the project root.
import { LOCAL_FOLDER, PROJECT_FOLDER } from "@checkrein/contracts";

export const ARCHIVE_FILE = `${PROJECT_FOLDER}/LESSON-archive.md`;

/** The filed lessons, where the config commits them. */
export const COMMITTED_STORE = `${PROJECT_FOLDER}/filed-lessons.jsonl`;

export const RECURRENCE_FILE = `${PROJECT_FOLDER}/recurrence.json`;

/** The index and the vectors, which can be deleted at any time. */
export const CACHE_FOLDER = `${LOCAL_FOLDER}/memory`;

/** Room for some hundred thousand lessons. */
export const LARGEST_STORE_MIB = 128;
