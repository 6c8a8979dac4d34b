import type { Check } from "@checkrein/contracts";

export type DetectedCheck = Pick<Check, "name" | "run" | "changed" | "files">;

/** Paths are relative to the project's root. */
export interface ProjectFiles {
  has(file: string): boolean;
  read(file: string): string | undefined;
  list(folder: string): string[];
}

/** Knows one ecosystem's way of declaring its checks. */
export interface Stack {
  name: string;
  detect(project: ProjectFiles): DetectedCheck[];
}
