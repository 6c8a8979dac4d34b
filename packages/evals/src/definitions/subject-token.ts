import { SUBJECT_TOKEN } from "../authoring.js";

/** Whether a definition, or a part of one, holds a `subjectPath()`. */
export function usesSubject(definition: unknown): boolean {
  return JSON.stringify(definition ?? null).includes(SUBJECT_TOKEN);
}
