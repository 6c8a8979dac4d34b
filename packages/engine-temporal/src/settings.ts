import { CheckreinError, badUsage, describeError, type Environment } from "@checkrein/contracts";
import { loadClientConnectConfig, type ClientConnectConfig } from "@temporalio/envconfig";

/** What is left out comes from Temporal's own variables and its config file, which also give TLS and the API key. */
export interface TemporalOptions {
  /** Of the code that does the work. A worker takes only the units of its own version. */
  version: string;
  /** A folder that all machines share, or `s3://<bucket>/<prefix>`. The default is `CHECKREIN_STORE`. */
  store?: string;
  /** The default is `TEMPORAL_ADDRESS`, or else `localhost:7233`. */
  address?: string;
  /** The default is `TEMPORAL_NAMESPACE`, or else `default`. */
  namespace?: string;
  /** The default is `TEMPORAL_TASK_QUEUE`, or else `checkrein`. */
  taskQueue?: string;
  /** The default is `process.env`. */
  env?: Environment;
  /** Told why nothing is happening, and when that is over. */
  onNotice?: (notice: string) => void;
}

export interface Settings {
  connection: ClientConnectConfig["connectionOptions"] & { address: string };
  namespace: string;
  taskQueue: string;
  store: string;
}

export function settingsFrom(options: TemporalOptions): Settings {
  const set = Object.entries(options.env ?? process.env).flatMap(([name, value]) =>
    value ? [[name, value] as const] : [],
  );
  const env: Record<string, string> = Object.fromEntries(set);
  const store = options.store ?? env.CHECKREIN_STORE;
  if (!store) {
    const fix = "Pass --store, or set CHECKREIN_STORE, to a folder that all machines share or to s3://<bucket>.";
    throw badUsage(`Files reach the workers through a store, and none is named. ${fix}`);
  }
  const { connectionOptions, namespace } = readConfig(env);
  return {
    connection: { ...connectionOptions, address: options.address ?? connectionOptions.address ?? "localhost:7233" },
    namespace: options.namespace ?? namespace ?? "default",
    taskQueue: options.taskQueue ?? env.TEMPORAL_TASK_QUEUE ?? "checkrein",
    store,
  };
}

function readConfig(overrideEnvVars: Record<string, string>): ClientConnectConfig {
  try {
    return loadClientConnectConfig({ overrideEnvVars });
  } catch (error) {
    throw new CheckreinError("CHECKREIN_BAD_FILE", `Temporal's settings cannot be read: ${describeError(error)}`, {
      cause: error,
    });
  }
}
