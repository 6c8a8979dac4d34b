// What passes through Temporal. Input and output are in the store, so that no payload nears its size limit.

export const WORKFLOW_TYPE = "checkreinUnit";

export const NEVER_STARTED = "No worker took the irreversible unit within ten minutes, so it was not started.";

export interface Unit {
  /** The submitter's. Only a worker of the same version does the work. */
  version: string;
  job: string;
  /** A hash in the store, as the result is too. */
  input: string;
  isIrreversible: boolean;
}

export interface Activities {
  performUnit: (unit: Unit) => Promise<string>;
}
