import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import {
  GetObjectCommand,
  HeadObjectCommand,
  NoSuchKey,
  NotFound,
  PutObjectCommand,
  S3Client,
} from "@aws-sdk/client-s3";
import type { Store } from "./store.js";

/** The SDK can retry a body that it holds, and not a stream. */
const BUFFERED_BYTES = 8 * 1024 * 1024;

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
      const failure = new AbortController();
      const Body = size <= BUFFERED_BYTES ? await buffer(open()) : open().on("error", failure.abort.bind(failure));
      const command = new PutObjectCommand({ ...at(hash), Body, ContentLength: size });
      await client.send(command, { abortSignal: failure.signal });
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
