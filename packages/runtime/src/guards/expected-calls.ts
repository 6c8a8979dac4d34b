// What is to be done once a call turns out to have run. A refused call never gets that far.
import type { Records, ToolCall } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { hashOf } from "../session/sightings.js";
import { tolerateFileErrors } from "@checkrein/workspace";

interface Expectation {
  snapshotId?: string;
  claimedFiles: string[];
  /** A yes to the call approves the extensions as it leaves them. */
  coversExtensions: boolean;
}

const expectationFormat = recordFormat<Expectation>(1, () =>
  z.object({ snapshotId: z.optional(z.string()), claimedFiles: z.array(z.string()), coversExtensions: z.boolean() }),
);
const recordName = (call: ToolCall): string => `expected/${call.id ?? hashOf(call)}`;

export function expectCall(call: ToolCall, session: Records, expectation: Expectation): void {
  const { snapshotId, claimedFiles, coversExtensions } = expectation;
  if (snapshotId === undefined && claimedFiles.length === 0 && !coversExtensions) return;
  tolerateFileErrors(() => {
    session.write(recordName(call), expectationFormat, expectation);
  });
}

export function takeExpectation(call: ToolCall, session: Records): Expectation | undefined {
  const name = recordName(call);
  const expectation = session.read(name, expectationFormat);
  if (expectation) session.remove(name);
  return expectation;
}
