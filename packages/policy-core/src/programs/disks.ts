// Programs that format, partition or wipe. They are recorded as writing to their operands, so an image file is free.
import { lookUp } from "../words.js";
import type { Call } from "./call.js";

interface DiskTool {
  /** It only reports if an argument matches. */
  reads?: RegExp;
  /** It writes only if an argument matches. */
  writes?: RegExp;
  /** How many operands at the start it only reads. */
  sources?: number;
}

const DISK_TOOLS: Record<string, DiskTool> = {
  mkfs: {},
  mke2fs: { reads: /^-n$/ },
  mkdosfs: {},
  mkntfs: {},
  mkswap: {},
  newfs: { reads: /^-N$/ },
  blkdiscard: {},
  pvcreate: {},
  pvremove: {},
  cfdisk: {},
  wipe: {},
  scrub: {},
  nwipe: {},
  mkexfatfs: {},
  ddrescue: { sources: 1 },
  dd_rescue: { sources: 1 },
  wipefs: { writes: /^(-\w*[ao]|--all|--offset)/, reads: /^(-[a-z]{0,8}n[a-z]{0,8}|--no-act)$/ },
  fdisk: { reads: /^(-l\w*|--list)$/ },
  gdisk: { reads: /^-l$/ },
  sfdisk: { reads: /^(-[ldsJVn]|--list|--dump|--json|--verify|--no-act)$/ },
  sgdisk: { writes: /^(-[a-zA-Z]*[ZzodnNgtclR]|--(zap|clear|delete|new|largest|mbrtogpt|load|replicate))/ },
  parted: { writes: /^(mklabel|mktable|mkpart|rm|resizepart)\b/ },
  badblocks: { writes: /^-[a-z]*w/ },
  cryptsetup: { writes: /^(luksFormat|luksErase|erase)$/ },
  nvme: { writes: /^(format|sanitize)$/ },
  hdparm: { writes: /^--security-erase/ },
  mdadm: { writes: /^(--create|-C|--zero-superblock)$/ },
  zpool: { writes: /^(create|labelclear)$/ },
  diskutil: { writes: /^(erase(disk|volume)|(zero|random|partition)disk|secureerase|reformat)$/i },
};

export function runDiskTool({ program, args, files }: Call): void {
  const tool = lookUp(DISK_TOOLS, program.replace(/^(mkfs|newfs)[._].*/, "$1"));
  if (!tool) return;
  const { reads, writes, sources = 0 } = tool;
  if ((reads && args.some((arg) => reads.test(arg))) || (writes && !args.some((arg) => writes.test(arg)))) return;
  // diskutil takes `disk2` for `/dev/disk2`.
  for (const arg of args.filter((word) => !word.startsWith("-")).slice(sources))
    files.write(arg.replace(/^(?=disk\d+(s\d+)?$)/, "/dev/"));
}
