// The resident hook: a host sends its tool events to an MCP server that it keeps running.

export const RESIDENT_SERVER = "checkrein";
export const RESIDENT_TOOL = "hook";

type Fields = Record<string, unknown>;

/** A hook call, as the command hook would have got it. */
export interface ResidentCall {
  /** The host's name for the event. */
  event: string;
  payload: Fields;
  /** How long the host waits for the answer. */
  seconds: number;
}

/** How one host turns a hook's payload into the arguments of a tool, and the way back. */
export interface ResidentProtocol {
  /**
   * `meta` is the request's `_meta`. Undefined for a call that the command hook answers as well. Throws for a call
   * that no hook made, and for any event but a tool's.
   */
  read(input: Fields, meta?: Fields): ResidentCall | undefined;
  /** The arguments that the host would send, for playing its part. Undefined if the command hook answers this payload. */
  write(payload: Fields): Fields | undefined;
}
