// Asking the Temporal server how things stand, and saying so plainly when it cannot be asked.
import { CheckreinError, describeError } from "@checkrein/contracts";
import { Connection, isGrpcServiceError } from "@temporalio/client";
import type { Settings } from "./settings.js";

const CONNECT_MS = 5000;
const GRPC = { deadlineExceeded: 4, notFound: 5, resourceExhausted: 8, unavailable: 14 };
/** A worker's long poll lasts a minute, and the server remembers one for five. */
const POLL_LIFE_MS = 90_000;

/** Throws if the server does not answer, or has no such namespace. */
export async function connect({ connection: options, namespace }: Settings): Promise<Connection> {
  const connection = Connection.lazy({ ...options, connectTimeout: CONNECT_MS });
  try {
    await connection.ensureConnected();
    await connection.withDeadline(Date.now() + CONNECT_MS, () =>
      connection.workflowService.describeNamespace({ namespace }),
    );
    return connection;
  } catch (error) {
    await connection.close();
    const message =
      grpcCodeOf(error) === GRPC.notFound
        ? `Temporal at ${options.address} has no namespace "${namespace}". Create it, or set TEMPORAL_NAMESPACE.`
        : `Temporal cannot be reached at ${options.address}: ${describeError(error)}. Start it, or check TEMPORAL_ADDRESS, TLS and the API key.`;
    throw new CheckreinError("CHECKREIN_NO_SERVER", message, { cause: error });
  }
}

/** Whether asking again later could work. */
export function isOutage(error: unknown): boolean {
  return [GRPC.deadlineExceeded, GRPC.resourceExhausted, GRPC.unavailable].includes(grpcCodeOf(error) ?? 0);
}

function grpcCodeOf(error: unknown): number | undefined {
  if (isGrpcServiceError(error)) return error.code;
  return error instanceof Error ? grpcCodeOf(error.cause) : undefined;
}

export function identityFor(version: string, host: string): string {
  return `checkrein/${version} ${process.pid}@${host}`;
}

/** The checkrein version of each worker that has lately asked the queue for work. */
export async function workerVersions(connection: Connection, { namespace, taskQueue }: Settings): Promise<string[]> {
  const { pollers } = await connection.withDeadline(Date.now() + CONNECT_MS, () =>
    connection.workflowService.describeTaskQueue({ namespace, taskQueue: { name: taskQueue } }),
  );
  const times = pollers.map(({ lastAccessTime }) => Number(lastAccessTime?.seconds ?? 0) * 1000);
  const alive = pollers.filter((_, index) => Date.now() - (times[index] ?? 0) < POLL_LIFE_MS);
  return alive.flatMap(({ identity }) => /^checkrein\/(\S+)/.exec(identity ?? "")?.[1] ?? []);
}
