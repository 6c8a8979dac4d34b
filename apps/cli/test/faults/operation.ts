import type { RunResult, Scratch } from "@checkrein/testkit";

/** One run of the CLI. */
export interface Call {
  args: string[];
  input?: string;
  /** Texts that the user's files must hold once it has succeeded, by file. */
  leaves?: Record<string, string>;
}

/** A project that is ready for the operation. */
export interface Scene extends Call {
  project: Scratch;
  /** With no fault. The default is 0. */
  exit?: number;
  /** What a second session does meanwhile. The default is the same call. */
  rival?: Call;
  /** Files that it rewrites more than once, so that a whole version in between is as good as the old or the new. */
  stages?: RegExp;
  /** Must hold of each answer that the process lives to give. */
  answers?: (result: RunResult) => void;
  /** What follows once the fault is gone. The default is the same call, which must leave what it does with no fault. */
  next?: (result: RunResult) => void;
  /** Must hold after that. */
  finally?: () => void;
}

export interface Operation {
  name: string;
  /** Each source module that it puts to the test, with a file that the module must be seen to write. */
  covers: Record<string, RegExp>;
  setUp: () => Scene;
}
