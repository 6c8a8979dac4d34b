// A command's exit code is only in the transcript. That format is Codex's own, so anything unexpected means "unknown".
import { asPayload, decoded, readTail } from "@checkrein/adapters-core";

/** The command has just ended, so its line is near the end. The line holds the output, which can be long. */
const TAIL_BYTES = 1024 * 1024;

export function exitInTranscript(file: string, callId: string): number | undefined {
  const tail = readTail(file, TAIL_BYTES);
  const mark = `"id":${JSON.stringify(callId)}`;
  for (let at = tail.lastIndexOf(mark); at > 0; at = tail.lastIndexOf(mark, at - 1)) {
    const end = tail.indexOf("\n", at);
    const line = tail.toString("utf8", tail.lastIndexOf("\n", at) + 1, end < 0 ? undefined : end);
    const record = asPayload(decoded(line))?.optionalObject("payload");
    const item = record?.optionalObject("item");
    if (record?.optionalText("type") === "item_completed" && item?.optionalText("id") === callId) {
      return item.optionalNumber("exit_code");
    }
  }
  return undefined;
}
