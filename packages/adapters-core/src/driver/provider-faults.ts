/** The statuses with which a provider refuses what the agent put in its request. */
const BAD_REQUESTS = [400, 413, 422];

/** Whether a failed request to a model says nothing about the agent. With no status, it never got an answer. */
export function isProviderFault(status: number | undefined): boolean {
  return status === undefined || !BAD_REQUESTS.includes(status);
}
