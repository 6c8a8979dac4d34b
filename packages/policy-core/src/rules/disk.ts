import { startsUnknown } from "../marks.js";
import { ANY_MACHINE, firstHarm, quote, type Rule } from "./rule.js";

/** Disks and their partitions on Linux, macOS and the BSDs, raw memory, and any wildcard that could be one. */
const DEVICE =
  /^\/dev\/([shv]d|xvd|nvme|mmcblk|r?disk|md|dm-|mapper\/|loop|nbd|mtd|a?da\d|root$|k?mem$|block\/|vg[^/]*\/|[^/]*-vg\/|[shvnx]?\uFDD3)/;

export const diskRules: Rule[] = [
  {
    id: "disk/overwrite",
    reaches: ANY_MACHINE,
    level: "block",
    summary: "Overwriting, formatting or repartitioning a disk.",
    title: "Disk overwrite",
    actions: [
      "Work on an image file, as in `dd if=/dev/zero of=/tmp/disk.img bs=1M count=64`, and leave the device to the user.",
    ],
    check: ({ writes }) =>
      firstHarm(writes, ({ path, isErasure }) => {
        const mayBeAnyDevice = isErasure && path.startsWith("/dev/") && startsUnknown(path.slice("/dev/".length));
        return (mayBeAnyDevice || DEVICE.test(path)) && `destroys the data on ${quote(path)}`;
      }),
  },
];
