import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  listFolder
} from "./chunk-U7C5TYVN.js";
import {
  hasCode
} from "./chunk-KW7SMFA5.js";

// src/state/processes.ts
import { spawnSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
function fromProc(read) {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT", "ESRCH", "EACCES", "EPERM")) return void 0;
    throw error;
  }
}
function procStat(pid) {
  const stat = fromProc(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields && { zombie: fields[0] === "Z", group: Number(fields[2]), born: fields[19] };
}
var ourSpace = () => fromProc(() => readlinkSync("/proc/self/ns/pid"));
var identify = (pid) => ({ pid, born: procStat(pid)?.born, space: ourSpace() });
function signal(pid, name) {
  try {
    return process.kill(pid, name);
  } catch (error) {
    if (hasCode(error, "ESRCH", "EPERM")) return false;
    throw error;
  }
}
function liveness({ pid, born, space }) {
  if (space !== ourSpace()) return "out-of-sight";
  const stat = procStat(pid);
  const alive = born === void 0 ? signal(pid, 0) : stat?.born === born && !stat.zombie;
  return alive ? "alive" : "gone";
}
function kill(id) {
  if (liveness(id) === "alive") signal(id.pid, "SIGKILL");
}
function members(leader, mark) {
  if (leader.born === void 0) return signal(-leader.pid, 0) ? [-leader.pid] : [];
  const current = procStat(leader.pid);
  const reused = current !== void 0 && current.born !== leader.born;
  return listFolder("/proc").map(Number).filter((pid) => {
    const stat = pid > 0 && pid !== process.pid ? procStat(pid) : void 0;
    if (!stat || stat.zombie || Number(stat.born) < Number(leader.born)) return false;
    if (stat.group === leader.pid && !reused) return true;
    return mark !== void 0 && fromProc(() => readFileSync(`/proc/${pid}/environ`, "latin1"))?.includes(mark);
  });
}
async function endGroup(leader, grace, mark) {
  if (liveness(leader) === "out-of-sight") return;
  if (process.platform === "win32") {
    if (liveness(leader) === "alive") spawnSync("taskkill", ["/pid", String(leader.pid), "/t", "/f"]);
    return;
  }
  const began = Date.now();
  let remaining = members(leader, mark);
  for (const pid of remaining) signal(pid, "SIGTERM");
  while (remaining.length > 0 && Date.now() - began < grace + 2e3) {
    if (Date.now() - began >= grace) for (const pid of remaining) signal(pid, "SIGKILL");
    await sleep(10);
    remaining = members(leader, mark);
  }
}

export {
  identify,
  liveness,
  kill,
  endGroup
};
