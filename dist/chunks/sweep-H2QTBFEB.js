import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  retire,
  whySwept
} from "./chunk-ZK76APZS.js";
import {
  renderSweep
} from "./chunk-OU7HASYE.js";
import {
  readRun
} from "./chunk-M2MA5XBO.js";
import "./chunk-6ZUIVEKT.js";
import "./chunk-PSAHVWB5.js";
import {
  services,
  summarise
} from "./chunk-RJTHPHKO.js";
import {
  hasStatus,
  withRemote
} from "./chunk-T4YKNL4I.js";
import "./chunk-KSCEDSPW.js";
import "./chunk-YW4SEGN2.js";
import "./chunk-HTT5P335.js";
import {
  markerName,
  parseBranch
} from "./chunk-KTSXPOPX.js";
import "./chunk-P4BMG7NM.js";
import "./chunk-VGG4DXU3.js";
import "./chunk-FVGWOXT2.js";
import "./chunk-227DOA3J.js";
import "./chunk-3KDVXP6X.js";
import "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-ML7BEIRG.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-HTQLZYS2.js";
import "./chunk-J6CBSOMX.js";
import {
  Problem,
  count,
  explain
} from "./chunk-KW7SMFA5.js";
import "./chunk-KP7MVZC4.js";
import "./chunk-H5B7DKLU.js";
import "./chunk-KLIOCJSN.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";

// src/pass/sweep.ts
async function isClosed({ forge }, subject) {
  if (!forge) throw new Problem("there is no token");
  try {
    return (await (subject.kind === "pr" ? forge.pullRequest(subject.number) : forge.issue(subject).read())).state === "closed";
  } catch (error) {
    if (hasStatus(error, 404, 410)) return hasStatus(error, 410);
    throw error;
  }
}
async function sweepHeads(bench, heads, inputs) {
  const { remote, history } = bench;
  const named = [...heads].flatMap(([branch, commit]) => {
    const parsed = parseBranch(branch);
    return parsed?.name === inputs.name ? { ...parsed, branch, commit } : [];
  });
  if (!named[0]) return [];
  const tips = await history.describe(named.map(({ commit }) => commit));
  const targetTip = heads.get(inputs.target ?? await remote.defaultBranch() ?? "");
  if (!targetTip) throw new Problem("The remote has no such target branch. Set `target` to one that exists.");
  const states = /* @__PURE__ */ new Map();
  const rows = [];
  for (const { branch, commit, subject, form } of named) {
    const tip = tips.get(commit);
    if (!tip || form.is !== "ours" && !markerName(tip.subject)) continue;
    const age = Date.now() - tip.committedAt;
    try {
      const closed = states.get(subject.number) ?? isClosed(bench, subject);
      states.set(subject.number, closed);
      const due = whySwept(await closed, age, inputs.retention);
      const stays = due ? await retire(bench, { branch, commit }, { targetTip, dryRun: inputs["dry-run"] }) : "it is still wanted";
      const why = stays ?? (due === "closed" ? "its issue is closed" : "it is past `retention`");
      rows.push({ branch, age, why, result: stays ? "kept" : inputs["dry-run"] ? "would delete" : "deleted" });
    } catch (error) {
      rows.push({ branch, age, result: "failed", why: explain(error) });
    }
  }
  return rows;
}
function sweep(place, inputs, services2) {
  return withRemote(place, services2, (bench, heads) => sweepHeads(bench, heads, inputs));
}

// src/entry/steps/sweep.ts
async function sweepStep(inputs) {
  const rows = await sweep(readRun(inputs.token).place, inputs, services);
  const report = renderSweep(rows, inputs["dry-run"]);
  services.log.info(report);
  await summarise(report);
  const failed = rows.filter(({ result }) => result === "failed");
  if (failed[0]) throw new Problem(`${count(failed.length, "checkpoint")} could not be swept: ${failed[0].why}.`);
}
export {
  sweepStep
};
