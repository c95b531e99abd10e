import type { Link, SavedCommit, Series } from '../../format/series.ts';
import { compose, type Composed, type Composition } from '../../git/compose.ts';
import type { ObjectStore } from '../../git/objects.ts';
import { isMissingObject } from '../../git/private-repo.ts';
import type { SavedWork } from './sources/verify-tree.ts';

// The agent's commits, made again from their data. They go into our own store; restore.ts moves HEAD to them.

export interface Replay {
  /** Parents first. The last is the new HEAD. */
  commits: string[];
  /** The remote's commits that they are built on. */
  known: string[];
  /** Those of them that came from another branch. */
  foreign: string[];
  /** Of the commits that came back as they were made. */
  subjects: string[];
  /** How many did not, and are part of a later one or of the uncommitted changes. */
  folded: number;
}

const subjectOf = ({ message }: SavedCommit): string => message.split('\n', 1).join();
const linksOf = ({ commits, tip }: Series): string[] =>
  [...new Set([tip, ...commits.flatMap(({ parents, base }) => [...parents, base])])].filter(
    (link) => typeof link === 'string',
  );

/** Each commit on the parents that it had. */
async function recreate(store: ObjectStore, series: Series): Promise<Composed[]> {
  await store.fetch(linksOf(series));
  const named = (link: Link): string => (typeof link === 'string' ? link : `:${link + 1}`);
  const compositions = series.commits.map(({ parents, changes, author, committer, message, partial }): Composition => {
    const [parent, ...merges] = parents.map(named);
    return {
      parent,
      merges,
      changes,
      author,
      committer,
      message: partial && !message ? 'Work from an earlier pass\n' : message,
    };
  });
  return compositions.length > 0 ? compose(store.privateRepo, compositions) : [];
}

/** Work that holds another branch's commits comes back exactly. If the target has moved, that is merged into it. */
async function withAncestry(store: ObjectStore, series: Series, base: string, head: string): Promise<Replay | 'lost'> {
  const commits = (await recreate(store, series)).map(({ commit }) => commit);
  const tip = typeof series.tip === 'string' ? series.tip : (commits[series.tip] ?? head);
  const replay = {
    known: [...new Set([head, ...linksOf(series)])],
    foreign: series.foreign,
    subjects: series.commits.map(subjectOf),
    folded: 0,
  };
  const line = [...commits.filter((commit) => commit !== tip), tip];
  if (head === base) return { ...replay, commits: line };
  const { tree, conflicts } = await store.merge(base, head, tip);
  if (conflicts.length > 0) return 'lost';
  const merged = await store.commit({
    parent: tip,
    merges: [head],
    tree,
    message: 'Merge the newer commits of the target\n',
    at: Date.now(),
  });
  return { ...replay, commits: [...line, merged.commit] };
}

/** Each commit's files are its old ones merged with `head`, so one that conflicts leaves the later ones as they were. */
async function onNewBase(store: ObjectStore, series: Series, head: string): Promise<Replay> {
  const old = await recreate(store, series);
  const replay: Replay = { commits: [], known: [head], foreign: [], subjects: [], folded: 0 };
  const became: { tips: Composed[]; unsaid: string[] }[] = [];
  for (const [index, saved] of series.commits.entries()) {
    const from = saved.parents.flatMap((link) => (typeof link === 'number' ? (became[link] ?? []) : []));
    const [tips, unsaid] = [
      [...new Set(from.flatMap((parent) => parent.tips))],
      from.flatMap((parent) => parent.unsaid),
    ];
    const merge = saved.partial ? undefined : await store.merge(saved.base, head, old[index]?.tree ?? saved.base);
    if (!merge || merge.conflicts.length > 0) {
      became.push({ tips, unsaid: [...unsaid, saved.message] });
      replay.folded++;
      continue;
    }
    const [parent = head, ...merges] = tips.map(({ commit }) => commit);
    const addsNothing = tips.length === 0 ? merge.changesNothing : tips.length === 1 && tips[0]?.tree === merge.tree;
    // A merge of the target has nothing left to say on a checkout that has the target.
    if (saved.parents.length > 1 && addsNothing) {
      became.push({ tips, unsaid });
      continue;
    }
    const folded = unsaid.filter(Boolean).map((text) => `\nFolded into this commit: ${text.trimEnd()}\n`);
    const { author, committer } = saved;
    const made = await store.commit({
      parent,
      merges,
      tree: merge.tree,
      author,
      committer,
      message: saved.message + folded.join(''),
    });
    became.push({ tips: [made], unsaid: [] });
    replay.commits.push(made.commit);
    replay.subjects.push(subjectOf(saved));
  }
  return replay;
}

/** The commits that a restore on `head` makes. Undefined if the work comes back as edits alone. */
export async function planReplay(
  store: ObjectStore,
  { series, from }: SavedWork,
  head: string,
  keepCommits: boolean,
): Promise<Replay | 'lost' | undefined> {
  if (typeof series !== 'object' || !from) return series && 'lost';
  const hasAncestry = series.foreign.length > 0;
  try {
    if (hasAncestry) return await withAncestry(store, series, from.base, head);
    return keepCommits ? await onNewBase(store, series, head) : undefined;
  } catch (error) {
    if (!isMissingObject(error)) throw error;
    return hasAncestry ? 'lost' : { commits: [], known: [], foreign: [], subjects: [], folded: series.commits.length };
  }
}
