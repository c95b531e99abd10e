import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  isSubstantial
} from "./chunk-YEWITKXK.js";
import {
  guardFindings,
  renderGuard
} from "./chunk-OU7HASYE.js";
import {
  readRun
} from "./chunk-M2MA5XBO.js";
import "./chunk-6ZUIVEKT.js";
import "./chunk-PSAHVWB5.js";
import {
  services,
  setOutputs,
  summarise
} from "./chunk-RJTHPHKO.js";
import {
  withRemote
} from "./chunk-T4YKNL4I.js";
import {
  MANIFEST_PATH,
  remoteTempCommits,
  standing
} from "./chunk-WUDZ5S5X.js";
import "./chunk-KSCEDSPW.js";
import "./chunk-YW4SEGN2.js";
import "./chunk-HTT5P335.js";
import {
  STATUS_PREFIX,
  markerName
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
  code,
  explain
} from "./chunk-KW7SMFA5.js";
import "./chunk-KP7MVZC4.js";
import "./chunk-H5B7DKLU.js";
import "./chunk-KLIOCJSN.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";

// src/pass/guard.ts
async function inspect(bench, forge, base, head) {
  const { history, store } = bench;
  const [commits, mergeBase, failing] = await Promise.all([
    history.range(base, head),
    history.mergeBase(base, head),
    forge.failingContexts(head)
  ]);
  if (!mergeBase) throw new Problem("the head shares no history with the base");
  await store.fetch([base, head, mergeBase]);
  const merged = await store.merge(mergeBase, base, head);
  const net = merged.conflicts[0] ? await store.diff(mergeBase, head) : await store.diff(base, merged.tree);
  return guardFindings({
    markerCommits: commits.flatMap(({ id, subject }) => markerName(subject) ? id : []),
    hasManifest: (await store.entries(head, [MANIFEST_PATH])).has(MANIFEST_PATH),
    reverts: await standing(store, await remoteTempCommits(bench, commits), head),
    failingStatuses: failing.filter((context) => context.startsWith(STATUS_PREFIX)),
    substantial: await isSubstantial(store, net)
  });
}
function guard(place, { pullRequest, head, group }, services2) {
  return withRemote(place, services2, async (bench, heads) => {
    const { forge } = bench;
    if (!forge || pullRequest === void 0) {
      throw new Problem("this event names no pull request; run the guard on `pull_request` and `merge_group`");
    }
    const pull = await forge.pullRequest(pullRequest);
    const base = heads.get(pull.base.ref);
    if (!base) throw new Problem(`the remote has no branch ${code(pull.base.ref)}`);
    const findings = await inspect(bench, forge, base, head ?? pull.head.sha);
    const inGroup = group ? await inspect(bench, forge, group.base, group.head) : [];
    return [...findings, ...inGroup.filter(({ reason }) => !findings.some((finding) => finding.reason === reason))];
  }).catch((error) => [{ reason: "evaluation-failed", detail: explain(error) }]);
}

// src/entry/steps/guard.ts
async function guardStep(inputs) {
  setOutputs({ reason: "evaluation-failed" });
  const { place, guarded } = readRun(inputs.token);
  const named = inputs.issue?.number ?? guarded.pullRequest;
  const findings = await guard(place, named === guarded.pullRequest ? guarded : { pullRequest: named }, services);
  setOutputs({ reason: findings[0]?.reason ?? "passed" });
  const report = renderGuard(findings);
  await summarise(report);
  if (findings[0]) throw new Problem(report);
  services.log.info(report);
}
export {
  guardStep
};
