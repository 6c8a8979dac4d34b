import { describeError, type Answer, type EventKind, type Handler, type Records } from "@checkrein/contracts";
import { fingerprint, tolerateFileErrors } from "@checkrein/workspace";
import { inert } from "../wording.js";

/** Memory only advises, so a failure costs one line, and the person sees that once in a session. */
export function advisory<Kind extends EventKind>(handler: Handler<Kind>): Handler<Kind> {
  return async (event, context): Promise<Answer | undefined> => {
    try {
      return await handler(event, context);
    } catch (error) {
      const notice = `checkrein: memory is unavailable. ${inert(describeError(error), 300)}`;
      return isNews(notice, context.sessionRecords) ? { notice } : undefined;
    }
  };
}

function isNews(notice: string, session: Records): boolean {
  const name = `lessons/failed-${fingerprint(notice)}`;
  if (session.has(name)) return false;
  tolerateFileErrors(() => {
    session.write(name, { version: 1, parse: () => ({}) }, {});
  });
  return true;
}
