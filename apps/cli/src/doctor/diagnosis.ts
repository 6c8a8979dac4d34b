/** Something that `doctor` found. A problem keeps checkrein from doing its job; a note may. */
export interface Diagnosis {
  level: "problem" | "note";
  what: string;
  fix: string;
}

export const problem = (what: string, fix: string): Diagnosis => ({ level: "problem", what, fix });
export const note = (what: string, fix: string): Diagnosis => ({ level: "note", what, fix });
