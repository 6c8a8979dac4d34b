// What the scripted model is told to do.

/** A call in the host's own words. A string input is for tools that take free text, such as a patch. */
export interface ToolUse {
  tool: string;
  input: object | string;
}

/** One answer of the model. Saying something ends its turn. */
export type Reply = ToolUse | { say: string };

export interface ShellStep {
  shell: string;
  background?: boolean;
}

export interface WriteStep {
  write: string;
  content: string;
}

export interface EditStep {
  edit: string;
  /** Whole lines, since a patch cannot match less. */
  old: string;
  new: string;
}

/** A reply, or an action that each host's recipe turns into one. Paths start from where the host was started. */
export type Step = Reply | ShellStep | WriteStep | EditStep;

export interface Script<Item = Step> {
  /** One for each request that offers tools. After the last, the model says that it is done. */
  steps: readonly Item[];
  /** What the model answers after the last step, if saying so would not end the turn. */
  last?: Item;
  /** Once the steps have run out, every request fails with this HTTP status. */
  thenFailsWith?: number;
  /** The steps of sub-agents, by the word that their prompt starts with. */
  threads?: Readonly<Record<string, readonly Item[]>>;
  /** What to say to a request that offers no tools, by a text that its newest message holds. */
  withoutTools?: Readonly<Record<string, string>>;
}
