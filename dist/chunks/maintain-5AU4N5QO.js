import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  renderInspection,
  renderList
} from "./chunk-OU7HASYE.js";
import {
  shellRequest
} from "./chunk-3XZMLYYR.js";
import {
  whyForeign
} from "./chunk-IDRKWGGW.js";
import "./chunk-7RX6S3OL.js";
import {
  evaluate,
  openingOf,
  planOf
} from "./chunk-LOC7QGQD.js";
import "./chunk-TF572FUO.js";
import {
  applyChanges,
  discover,
  planFor,
  unpack
} from "./chunk-SB7BFQ42.js";
import "./chunk-3BVAX2V2.js";
import "./chunk-VNKKNJ4T.js";
import {
  plainNotice
} from "./chunk-SAZXTGYB.js";
import "./chunk-GSE6UR4H.js";
import "./chunk-6ZUIVEKT.js";
import {
  bullets,
  paragraphs,
  pathBullets,
  titled
} from "./chunk-PSAHVWB5.js";
import {
  arrive
} from "./chunk-T4YKNL4I.js";
import "./chunk-3CPFYJA5.js";
import {
  capture
} from "./chunk-A4JZLIIG.js";
import "./chunk-WUDZ5S5X.js";
import {
  beyond,
  pathsOf
} from "./chunk-KSCEDSPW.js";
import "./chunk-YW4SEGN2.js";
import "./chunk-HTT5P335.js";
import "./chunk-KTSXPOPX.js";
import {
  describeOmission
} from "./chunk-P4BMG7NM.js";
import "./chunk-REWG6QHF.js";
import {
  print,
  services
} from "./chunk-Q6C2SJTF.js";
import "./chunk-VGG4DXU3.js";
import {
  parseInput
} from "./chunk-FVGWOXT2.js";
import "./chunk-227DOA3J.js";
import {
  withStateFolder
} from "./chunk-3KDVXP6X.js";
import "./chunk-U7C5TYVN.js";
import "./chunk-AVFLF447.js";
import "./chunk-ML7BEIRG.js";
import "./chunk-OYHIEOIO.js";
import "./chunk-HTQLZYS2.js";
import "./chunk-J6CBSOMX.js";
import {
  Problem,
  code,
  codeList,
  count,
  shortId
} from "./chunk-KW7SMFA5.js";
import "./chunk-76NOHLMA.js";
import "./chunk-C2ZEUWCC.js";
import "./chunk-KB3ASEQP.js";
import "./chunk-NSN3H64D.js";
import "./chunk-KNLFQIIF.js";
import "./chunk-YP3ETCYE.js";

// src/pass/maintain.ts
import { join } from "node:path";
function list(arrival, services2) {
  return withStateFolder(async (folder) => {
    const { bench, found } = await arrive(arrival, folder, services2);
    bench.store.adopt(found.head);
    const checkpoints = await discover(bench.store, await bench.remote.heads(), () => true);
    return checkpoints.map(({ branch, tip, name, subject, savedAt, manifest, file, editedByHand }) => {
      const ended = manifest ? manifest.pass.ending ?? "running-or-killed" : "dev-lead";
      const state = editedByHand ? "edited-by-hand" : file && !manifest ? "malformed" : ended;
      const pass = manifest?.pass.number ?? null;
      return { ...subject, name, branch, commit: tip.id, savedAt: new Date(savedAt).toISOString(), pass, state };
    });
  });
}
function inspect(request2, services2) {
  return withStateFolder(async (folder) => {
    const arrived = await arrive(request2, folder, services2);
    const evaluation = await evaluate(arrived, request2);
    return openingOf(arrived.bench, request2.inputs, evaluation, planOf(arrived.bench, evaluation));
  });
}
function restoreByHand(arrival, which, services2) {
  return withStateFolder(async (folder) => {
    const { bench, found } = await arrive(arrival, folder, services2);
    const { store, remote, worktree } = bench;
    const { name, target } = arrival.inputs;
    store.adopt(found.head);
    const heads = await remote.heads();
    const all = await discover(store, heads, ({ subject: subject2 }, branch2) => branch2 === which || subject2.number === which);
    const checkpoint = all.find((candidate) => candidate.branch === which || candidate.name === name);
    if (!checkpoint) {
      const others = all[0] ? `There is one under ${code(`--name ${all[0].name}`)}.` : "`checkpoint list` shows what there is.";
      throw new Problem(`No checkpoint was found for ${code(String(which))}. ${others}`);
    }
    const { branch, subject, tip } = checkpoint;
    const targetTip = heads.get(target ?? checkpoint.manifest?.target ?? await remote.defaultBranch() ?? "") ?? found.head;
    const identity = { repository: bench.host.repository, subject };
    const unpacked = await unpack(bench, checkpoint, {
      targetTip,
      anyBase: true,
      whyForeign: (it) => whyForeign(it, identity)
    });
    const refuse = (why) => new Problem(`${code(branch)} was not restored, and nothing was changed: ${why}.`);
    if (unpacked.is !== "sound") {
      const why = { unsettled: "it has no settled snapshot", diverged: "it shares no history with the target" };
      throw refuse(
        `${unpacked.is === "flawed" ? unpacked.flaw : why[unpacked.is]}. To look at it, run ${code(`git fetch origin ${branch}`)}`
      );
    }
    const { saved } = unpacked;
    const [merge, dirt] = await Promise.all([
      store.merge(saved.base, found.head, saved.tree),
      capture(bench, found.head)
    ]);
    const unmarkable = pathsOf(merge.conflicts.filter(({ text }) => !text));
    if (unmarkable[0])
      throw refuse(
        `it conflicts with this checkout in ${codeList(unmarkable)}. Check out its base, ${code(saved.base)}`
      );
    const plan = planFor(bench, await store.diff(found.head, merge.tree), merge.conflicts, dirt);
    if (plan.overwrites[0])
      throw refuse(`it would overwrite your changes to ${codeList(plan.overwrites)}. Commit or stash them`);
    await applyChanges(worktree, beyond(plan.changes, dirt.changes), join(folder, "backups"));
    return {
      branch,
      commit: tip.id,
      files: pathsOf(plan.changes),
      conflicts: [.../* @__PURE__ */ new Set([...saved.conflicts, ...pathsOf(merge.conflicts)])],
      omissions: saved.omissions,
      passedOver: saved.passedOver !== void 0
    };
  });
}

// src/entry/commands/maintain.ts
function request(flags) {
  const parsed = shellRequest(flags);
  services.log.progress("Reading the remote\u2026");
  return parsed;
}
async function list2(flags) {
  const checkpoints = await list(request(flags), services);
  print(flags.json, checkpoints, renderList(checkpoints, Date.now()));
}
async function inspect2(issue, flags) {
  const opening = await inspect(request({ ...flags, issue }), services);
  const { branch = null, commit = null } = opening.checkpoint ?? {};
  print(
    flags.json,
    { ...opening.verdict, branch, commit, files: opening.restored },
    plainNotice(renderInspection(opening))
  );
}
async function restore(typed, flags) {
  const isBranch = /\/(issue|pr)-\d+-/.test(typed);
  const which = isBranch ? typed.replace(/^(refs\/heads|origin)\//, "") : parseInput("issue", typed)?.number ?? typed;
  const restored = await restoreByHand(request(flags), which, services);
  const { branch, commit, files, conflicts, omissions, passedOver } = restored;
  const text = paragraphs(
    `Restored ${count(files.length, "file")} from ${code(branch)} at ${code(shortId(commit))} as uncommitted changes. The work is partial and unreviewed.`,
    passedOver && "Later snapshots were unsettled, and were passed over.",
    pathBullets(files),
    titled("Conflicts are marked in", pathBullets(conflicts)),
    titled("Left out of the checkpoint", bullets(omissions.map(describeOmission)))
  );
  print(flags.json, restored, text);
}
export {
  inspect2 as inspect,
  list2 as list,
  restore
};
