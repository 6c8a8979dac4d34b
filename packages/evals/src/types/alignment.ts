// Rubric files, and the labels that a judge is held against.
import type { AssertionSpec } from "./case.js";

/** A rubric file's JSON. Its `id` is its case's. */
export interface Rubric {
  schemaVersion: 1;
  id: string;
  assertions: (AssertionSpec & { id: string })[];
  description?: string;
  meta?: Record<string, unknown>;
}

export interface Annotation {
  id: string;
  /** From the dataset's file. */
  runDir: string;
  /** From the subject's root. */
  rubricPath: string;
  tags?: string[];
  expected: {
    casePassed?: boolean;
    caseScore?: number;
    assertions?: Record<string, { passed: boolean; score?: number }>;
  };
  source: "human" | "synthetic";
  annotator?: string;
  reviewer?: string;
  labeledAt?: string;
  /** Why the label is right. The optimizer reads it where the judge disagrees. */
  feedback?: string;
  meta?: Record<string, unknown>;
}

export interface GraderAnnotations {
  schemaVersion: 1;
  annotations: Annotation[];
  meta?: Record<string, unknown>;
}
