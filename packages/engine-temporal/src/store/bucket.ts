import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import {
  GetObjectCommand,
  HeadObjectCommand,
  NoSuchKey,
  NotFound,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
} from "@aws-sdk/client-s3";
import type { Store } from "./store.js";

/** A larger body is streamed, which the SDK cannot retry, so `put` does. */
const BUFFERED_BYTES = 8 * 1024 * 1024;
const MOST_TRIES = 7;
const FIRST_PAUSE_MS = 500;

/** Credentials, the region and the endpoint are found as the AWS SDK always finds them. */
export function bucketStore(url: string): Store {
  const [Bucket = "", ...prefix] = url.slice("s3://".length).split("/").filter(Boolean);
  const { AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL, AWS_REGION, AWS_PROFILE } = process.env;
  const isOwnServer = Boolean(AWS_ENDPOINT_URL_S3 ?? AWS_ENDPOINT_URL);
  // It is about later versions of the SDK, and ours is pinned.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const client = new S3Client({
    // Other servers seldom have a host name for each bucket, or regions, or the newer checksums.
    ...(isOwnServer && { forcePathStyle: true, ...(!AWS_REGION && !AWS_PROFILE && { region: "us-east-1" }) }),
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000 },
  });
  const at = (hash: string): { Bucket: string; Key: string } => ({ Bucket, Key: [...prefix, hash].join("/") });
  return {
    name: url,
    async has(hash) {
      try {
        return Boolean(await client.send(new HeadObjectCommand(at(hash))));
      } catch (error) {
        if (error instanceof NotFound) return false;
        throw error;
      }
    },
    async put(hash, { size, open }) {
      for (let tries = 1; ; tries++) {
        const failure = new AbortController();
        const Body = size <= BUFFERED_BYTES ? await buffer(open()) : open().on("error", failure.abort.bind(failure));
        try {
          const command = new PutObjectCommand({ ...at(hash), Body, ContentLength: size });
          await client.send(command, { abortSignal: failure.signal });
          return;
        } catch (error) {
          failure.signal.throwIfAborted();
          const isRefused = error instanceof S3ServiceException && (error.$metadata.httpStatusCode ?? 500) < 500;
          if (isRefused || tries === MOST_TRIES) throw error;
          await sleep(FIRST_PAUSE_MS * 2 ** (tries - 1));
        }
      }
    },
    async get(hash) {
      try {
        const { Body } = await client.send(new GetObjectCommand(at(hash)));
        return Body instanceof Readable ? Body : undefined;
      } catch (error) {
        if (error instanceof NoSuchKey) return undefined;
        throw error;
      }
    },
    close() {
      client.destroy();
    },
  };
}
