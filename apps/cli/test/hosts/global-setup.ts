import { installHost, requireIsolation } from "@checkrein/testkit/rig";
import { CACHE, HOSTS } from "./hosts.js";

export function setup() {
  requireIsolation();
  for (const host of HOSTS) installHost(host, CACHE);
}
