// What the loader and its hooks, which run on another thread, agree on.

/** The query that marks a module as an eval project's. Its value differs for each load, so that edits are seen. */
export const MARK = "checkrein-evals";

export const API_GLOBAL = "checkrein.evals.api";
