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
}

const CURL: Downloader = {
  valued: "-A -b -c -C -d -D -e -E -F -H -K -m -r -T -u -U -w -x -X --data --header --request --user --retry",
  output: "-o --output",
  keepsName: "-O --remote-name",
};
const WGET: Downloader = {
  valued: "-a -o -e -i -t -T -U -w --header",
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
  nc: () => DOWNLOAD,
  ncat: () => DOWNLOAD,
  lynx: () => DOWNLOAD,
};

function download({ args, files }: Call, { valued, output, folder, keepsName }: Downloader): string {
  const { operands, has, values } = parseArguments(args, { valued: [valued, output, folder].join(" ") });
  const names = values(output);
  if (names.length === 0 && (keepsName === true || has(keepsName))) {
    const [into = "."] = values(folder);
    names.push(...operands.map((url) => `${into}/${posix.basename(url.split(/[?#]/)[0] ?? "")}`));
  }
  for (const name of names) if (name !== "-") files.write(name, { content: DOWNLOAD });
  return DOWNLOAD;
}
