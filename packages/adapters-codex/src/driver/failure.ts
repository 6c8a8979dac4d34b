// Whose fault a failed turn is.
import type { Payload } from "@checkrein/adapters-core";
import { isProviderFault, type Report } from "@checkrein/adapters-core/driver";

const PROVIDER_CODES =
  /^(?:unauthorized|usageLimitExceeded|\w+SpendLimitExceeded|rateLimitExceeded|serverOverloaded|internalServerError|modelNotFound|\w+Unavailable)$/;

/** `exec` gives no code, only Codex's own wording for one. */
const PROVIDER_WORDS =
  /^(?:exceeded retry limit|stream disconnected|Connection failed|Missing environment variable|We.re currently experiencing high demand|You.ve hit your usage limit|Quota exceeded|Selected model is at capacity|Your access token could not be refreshed)/;

/** `error` is the one of a failed turn. */
export function failureIn(error: Payload | undefined): Report {
  const problem = error?.optionalText("message");
  const status = /^unexpected status (\d{3})/.exec(problem ?? "")?.[1];
  const isInfraError =
    PROVIDER_CODES.test(error?.optionalText("codexErrorInfo") ?? "") ||
    PROVIDER_WORDS.test(problem ?? "") ||
    (status !== undefined && isProviderFault(Number(status)));
  return { ending: "error", problem, ...(isInfraError && { isInfraError }) };
}
