/** One thing that a tool call would do, in the same words on every host. */
export interface GuardContext {
  /** `Bash`, `Write`, `Edit`, `Read`, `mcp__<server>__<tool>`, or the host's own name for any other tool. */
  tool: string;
  filePath?: string;
  /** The whole file for a Write; the replacement text for an Edit. */
  content?: string;
  command?: string;
  /** The text that an Edit replaces. */
  oldString?: string;
  isReplaceAll?: boolean;
  /** For an Edit that comes from a patch: the file's hunks as they were written, with their context. */
  hunks?: string;
  /** Set on an Edit that brings a file here from another path. */
  movedFrom?: string;
  /** Set on an Edit that deletes the file or moves it away. */
  isDelete?: boolean;
  /** Set on a Grep that shows the lines it finds, not just file names or counts. */
  printsContent?: boolean;
  /** The glob that narrows a Grep to some files. */
  fileGlob?: string;
  /** The whole input of an MCP tool, or of any other tool that has no fields of its own here. */
  input?: unknown;
  /** The folder that relative paths start from. */
  cwd?: string;
}

export interface ToolCall {
  /** The same before and after the call. Some hosts have none. */
  id?: string;
  /** One for most tools, one per file for a patch, and one per spelling of an MCP tool's name. */
  actions: GuardContext[];
  /** False only for tools that are known to leave files alone. */
  canWrite: boolean;
}

export interface EventSource {
  sessionId: string;
  /** Where the agent's shell is, which may be far from the project root. */
  cwd: string;
  /** Set when a sub-agent caused the event. */
  agentId?: string;
  /** That sub-agent's type, where the host gives it. */
  agentType?: string;
  /** The file in which the host keeps the conversation. At a sub-agent's stop it is that agent's own. */
  transcriptPath?: string;
  /** The host runs with nobody to approve a call. */
  neverApproval?: boolean;
  /** The host's own name for the event, where the reply must repeat it. */
  hostEvent?: string;
}

export interface EventDetails {
  "session-start": { isAfterCompaction: boolean };
  prompt: {
    text: string;
    /** The host or another agent wrote it, not a person. */
    isAutomatic: boolean;
    /** The same for every message of one turn, where the host says so. */
    turnId?: string;
    /** The host says that it was sent while the agent was working. */
    isMidTurn?: boolean;
  };
  "before-tool": { call: ToolCall };
  "after-tool": {
    call: ToolCall;
    /** The host gave an explicit sign of failure. An interruption or an unknown shape is none. */
    hasFailed: boolean;
    /** A finished shell command's exit code, where the host lets it be known. It is a hint, and never proof. */
    exit?: number;
    /** What a shell command printed, or a failed tool's error. */
    output?: string;
    /** The tool's result, in the host's own shape. */
    reply?: unknown;
  };
  "agent-start": { agentId: string };
  "agent-stop": {
    agentId: string;
    /** The sub-agent's last message, where the host gives it. */
    reply?: string;
  };
  stop: {
    /** Work that goes on after this stop. Omitted when the host does not say. */
    running?: { agents: number; commands: number };
    /** It is the call to a tool that ends the turn, after which the host would ignore a refused stop. */
    isToolCall?: boolean;
  };
  /** The agent marks one task of its list as done. A refusal keeps the task open. */
  "task-completed": { task: string };
  "teammate-idle": { teammate: string };
  /** The conversation is about to be summarised, on a host that lets a hook refuse that. */
  "before-compaction": {
    /** The folders in which the host keeps the agent's memory and its task list, which outlast a compaction. */
    notebooks: string[];
  };
  /** The conversation is being summarised, on a host that starts no session afterwards. */
  compaction: object;
  /** The host has put a file of instructions into the model's context. `reason` is in the host's own words. */
  "instructions-loaded": { file: string; reason?: string };
  "session-end": object;
}

export type EventKind = keyof EventDetails;

/** A hook call, whichever host made it. */
export type HookEvent<Kind extends EventKind = EventKind> = {
  [K in Kind]: { kind: K } & EventSource & EventDetails[K];
}[Kind];
