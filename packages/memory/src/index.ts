export { MEMORY_BRIEFING, memory } from "./feature.js";
export { fileLessons, type Filing } from "./filed/filing.js";
export { loadLessons, readFiledLessons, type FiledLesson } from "./filed/lessons.js";
export { priorsFor, type LessonMap } from "./filed/map.js";
export { sharedStore as filedLessonsFile } from "./filed/places.js";
export type { FiledRow } from "./filed/store.js";
export { ARCHIVE_FILE, RECURRENCE_FILE } from "./layout.js";
export * from "./recall.js";
export type { IndexState } from "./recall/cache.js";
export { buildIndex, indexState, memoryStats, type BuildOptions, type MemoryStats } from "./recall/upkeep.js";
export { checkRecurrences, type RecurrenceReport } from "./recurrence/check.js";
export type { Recurrence } from "./recurrence/find.js";
export { recurrenceGate } from "./recurrence/inspector.js";
export { parseChecks as parseRecurrenceChecks, type RecurrenceCheck } from "./recurrence/manifest.js";
export { scanRecurrences, type RecurrenceScan } from "./recurrence/scan.js";
export { addLesson, type AddedLesson, type NewLesson } from "./written/add.js";
export { curateLessons, type Curation } from "./written/curate.js";
export { readWrittenLessons } from "./written/files.js";
export { lintLessons } from "./written/lint.js";
export {
  VERSION_MARK as LESSONS_MARK,
  parseLessons,
  placeLessons,
  type LessonFile,
  type LessonProblem,
  type WrittenLesson,
} from "./written/parse.js";
export { formatTag, type Triggers } from "./written/tag.js";
