// Programs that fetch from the network.
import { posix } from "node:path";
import { DOWNLOAD } from "../marks.js";
import { parseArguments } from "./arguments.js";
import type { Call, Model } from "./call.js";

interface Downloader {
  /** Options that take a value, besides `output` and `folder`. */
  valued?: string;
  /** Options that name the file to save to. */
  output?: string;
  /** Options that name the folder to save in. */
  folder?: string;
  /** It saves under the URL's own name: always, or with one of these options. */
  keepsName?: true | string;
  /** Options whose value is a file to send. */
  uploads?: string;
  /** Options whose value is sent, and may name a file after `@` or `<`. */
  data?: string;
}

const CURL: Downloader = {
  valued: "-A -b -c -C -D -e -E -H -K -m -r -u -U -w -x -X --header --request --user --retry --key --cert --cacert",
  uploads: "-T --upload-file",
  data: "-d --data --data-binary --data-ascii --data-raw --data-urlencode --json -F --form",
  output: "-o --output",
  folder: "--output-dir",
  keepsName: "-O --remote-name",
};
const WGET: Downloader = {
  valued: "-a -o -e -i -t -T -U -w --header",
  uploads: "--post-file --body-file",
  data: "--post-data --body-data",
  output: "-O --output-document",
  folder: "-P --directory-prefix",
  keepsName: true,
};
const HTTPIE: Downloader = { output: "-o --output", keepsName: "-d --download" };

export const DOWNLOADERS: Record<string, Model> = {
  curl: (call) => download(call, CURL),
  wget: (call) => download(call, WGET),
  wget2: (call) => download(call, WGET),
  fetch: (call) => download(call, { output: "-o", keepsName: true }),
  aria2c: (call) => download(call, { output: "-o --out", folder: "-d --dir", keepsName: true }),
  http: (call) => download(call, HTTPIE),
  https: (call) => download(call, HTTPIE),
  xh: (call) => download(call, HTTPIE),
  nc: connect,
  ncat: connect,
  netcat: connect,
  socat: connect,
  lynx: () => DOWNLOAD,
};

function connect({ args, stdin, files }: Call): string {
  const named = args.flatMap(
    (arg) => /^(?:g?open|file):([^,]+)/i.exec(arg)?.[1] ?? (/^[\w.~/-]*\/[^:]*$/.test(arg) ? arg : []),
  );
  files.send(stdin + named.map((name) => files.read(name)).join(""));
  return DOWNLOAD;
}

function download({ args, stdin, files }: Call, downloader: Downloader): string {
  const { valued, output, folder, keepsName, uploads, data } = downloader;
  const { operands, has, values } = parseArguments(args, { valued: [valued, output, folder, uploads, data].join(" ") });
  const attached = values(data).flatMap((value) => /^(?:[\w.[\]-]*=?@|[\w.[\]-]+=<)([^;]+)/.exec(value)?.[1] ?? []);
  for (const name of [...values(uploads), ...attached]) files.send(name === "-" ? stdin : files.read(name));
  files.send(data === undefined ? stdin : values(data).join(""));
  for (const url of operands) if (url.startsWith("file://")) return files.expose(url.slice("file://".length));
  const names = values(output);
  if (names.length === 0 && (keepsName === true || has(keepsName))) {
    const [into = "."] = values(folder);
    names.push(...operands.map((url) => `${into}/${posix.basename(url.split(/[?#]/)[0] ?? "")}`));
  }
  for (const name of names) if (name !== "-") files.write(name, { content: DOWNLOAD });
  return DOWNLOAD;
}
