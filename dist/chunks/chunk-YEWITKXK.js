import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  differsInSubstance,
  newestShared
} from "./chunk-WUDZ5S5X.js";
import {
  isRegularFile,
  pathsOf
} from "./chunk-KSCEDSPW.js";
import {
  missingWork
} from "./chunk-P4BMG7NM.js";
import {
  Problem
} from "./chunk-KW7SMFA5.js";

// src/pass/measure.ts
async function authorship({ pass, checkout, store }, work) {
  const moved = work.head !== void 0 && work.head !== pass.start.head;
  const commits = moved ? await checkout.commits([work.head ?? ""], [pass.start.head]) : [];
  const madeHere = commits[0] ? await checkout.madeHere() : /* @__PURE__ */ new Set();
  const [own, pulled, inBase, sinceStart] = await Promise.all([
    store.pathsChangedBy(commits.filter(({ id }) => madeHere.has(id))),
    store.pathsChangedBy(commits.filter(({ id }) => !madeHere.has(id))),
    work.base === pass.start.base ? [] : checkout.commits([work.base], [pass.start.base]),
    store.diff(pass.start.tree, work.tree)
  ]);
  const uncommitted = moved ? await store.diff(work.head ?? "", work.tree) : [];
  for (const path of pathsOf([...uncommitted, ...pass.carried.restored])) own.add(path);
  const isOwn = ({ path }) => !moved || own.has(path);
  return {
    newWork: sinceStart.filter(isOwn),
    unread: missingWork(work.omissions).filter(({ reason }) => reason !== "set-aside"),
    pulled,
    pushedToTarget: inBase.some(({ id }) => madeHere.has(id)),
    isOwn
  };
}
async function netChange(session, work, { isOwn }) {
  const { pass, store, remote } = session;
  if (!pass.pull || pass.pull.fork) {
    return { from: pass.start.base, changes: (await store.diff(pass.start.base, work.tree)).filter(isOwn) };
  }
  let from = pass.pull.mergeBase;
  if (!from || work.head !== pass.start.head) {
    const tip = (await remote.heads()).get(pass.pull.baseBranch);
    from = (tip && await newestShared(session, tip, work.head ?? pass.start.head)) ?? from;
  }
  if (!from) throw new Problem("the pull request's merge base is unknown");
  return { from, changes: await store.diff(from, work.tree) };
}
async function isSubstantial(store, changes) {
  const changesKind = ({ before, after }) => [before, after].some((entry) => entry && !isRegularFile(entry)) || !!before && !!after && before.mode !== after.mode;
  if (changes.some(changesKind)) return true;
  for await (const { before = "", after = "" } of store.contents(changes)) {
    if (differsInSubstance(before, after) || before === after && before !== "") return true;
  }
  return false;
}

export {
  authorship,
  netChange,
  isSubstantial
};
