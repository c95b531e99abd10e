import { byPath, type Change, changesNotIn } from '../../core/changes.ts';
import { LIMITS } from '../../core/limits.ts';
import { covers, missingWork } from '../../core/omissions.ts';
import { isReserved } from '../../format/layout.ts';
import { SAVER } from '../../format/marker.ts';
import { isPerson, type Link, type SavedCommit, type Series } from '../../format/series.ts';
import type { Commit } from '../../git/parse.ts';
import type { LeftOut, Work } from '../../rules/work.ts';
import { filesWithSecrets } from '../../secrets/files.ts';
import { looksSecret } from '../../secrets/scan.ts';
import type { PassContext, Uses } from '../context.ts';
import type { CheckedCommit } from '../state/files.ts';
import type { SaverState } from '../state/saver-state.ts';
import { filterCommitted } from '../workspace/filter.ts';
import { agentsOwn } from '../workspace/foreign-changes.ts';
import { wasDecrypted } from './redact.ts';

// The agent's commits, as data. None of them is ever pushed.

const NOBODY = `${SAVER.name} <${SAVER.email}> 0 +0000`;

/** The commits of `gained` that came from another branch of the remote, and what they are built on. */
async function fetchedAmong(
  { checkout, pass }: Uses<'checkout' | 'pass'>,
  gained: readonly Commit[],
  floor: string[],
): Promise<Set<string>> {
  const madeHere = await checkout.madeHere();
  if (gained.every(({ id }) => madeHere.has(id))) return new Set();
  const remotes = Object.entries(await checkout.refs()).flatMap(([name, id]) =>
    name.startsWith('refs/remotes/') ? id : [],
  );
  const onRemote = new Set(
    (await checkout.commits([...remotes, ...checkout.lastFetched(), ...pass.carried.foreign], floor, 100_000)).map(
      ({ id }) => id,
    ),
  );
  const theirs = new Set<string>();
  for (const { id, parents } of gained) {
    if (theirs.has(id) || (onRemote.has(id) && !madeHere.has(id)))
      for (const commit of [id, ...parents]) theirs.add(commit);
  }
  return theirs;
}

/** A commit's change, less what cannot be pushed. It is scanned against the base, as its parent is not on the remote. */
async function pushablePart(context: PassContext, { id, parents }: Commit, base: string, foreign: readonly string[]) {
  const { store, secrets, pass } = context;
  const [own, sinceBase, ...sinceForeign] = await Promise.all(
    [parents[0] ?? base, base, ...foreign].map((from) => store.diff(from, id)),
  );
  const [changes = [], fromBase, differing] = [own, byPath(sinceBase ?? []), sinceForeign.map(byPath)];
  const isPublic = ({ path }: Change): boolean => !fromBase.has(path) || differing.some((paths) => !paths.has(path));
  const novel = changes.flatMap((change) => (isPublic(change) ? [] : (fromBase.get(change.path) ?? [])));
  const kept = await agentsOwn(context, await filterCommitted(context, base, novel), {});
  const secret = await filesWithSecrets(store, { ...kept, cleared: [] }, secrets.values);
  const allowed = byPath(kept.changes.filter((change) => !secret.has(change.path) && !wasDecrypted(pass, change)));
  return {
    changes: changes
      .filter((change) => isPublic(change) || allowed.has(change.path))
      .map(({ path, after }) => ({ path, after })),
    whole: allowed.size === kept.changes.length && missingWork(kept.omissions).length === 0,
  };
}

async function checkCommits(
  context: PassContext,
  commits: readonly Commit[],
  base: string,
  foreign: readonly string[],
): Promise<Record<string, CheckedCommit>> {
  const { files, secrets, checkout } = context;
  const scannedFor = secrets.values.forms.length;
  const cache = files.series.read();
  const checked = cache?.scannedFor === scannedFor ? cache.commits : {};
  const fresh = commits.filter(({ id }) => !checked[id]);
  if (fresh.length === 0) return checked;
  const described = await checkout.describe(fresh.map(({ id }) => id));
  for (const commit of fresh) {
    const { author = '', committer = '', message = '' } = described.get(commit.id) ?? {};
    const { changes, whole } = await pushablePart(context, commit, base, foreign);
    const sayable =
      isPerson(author) &&
      isPerson(committer) &&
      !(await looksSecret([author, committer, message].join('\n'), secrets.values));
    const wording = sayable ? { author, committer, message } : { author: NOBODY, committer: NOBODY, message: '' };
    checked[commit.id] = { ...wording, changes, ...(!(whole && sayable) && { partial: true }) };
  }
  files.series.write({ scannedFor, commits: checked });
  return checked;
}

/** The series to save, if `keep-commits` asks for one or the work holds another branch's commits. */
async function readSeries(context: PassContext, { base }: Work, head: string): Promise<Series | 'lost' | undefined> {
  const { pass, checkout } = context;
  const floor = [base, pass.start.head];
  const gained = await checkout.commits([head], floor);
  const theirs = await fetchedAmong(context, gained, floor);
  const own = gained.filter(({ id }) => !theirs.has(id)).reverse();
  const place = new Map(own.map(({ id }, index) => [id, index]));
  const outside = [...new Set([head, ...own.flatMap(({ parents }) => parents)])].filter((id) => !place.has(id));
  const foreign = outside.filter((id) => gained.some((commit) => commit.id === id));
  if (foreign.length === 0 && (!pass.settings['keep-commits'] || own.length === 0)) return undefined;
  if (own.length > LIMITS.keptCommits) return foreign.length > 0 ? 'lost' : undefined;
  // A pull request that was rebased can only be pushed by force, and a resume does not decide that.
  if (foreign.length > 0 && pass.pull && (await checkout.mergeBase(head, pass.start.base)) !== pass.start.base)
    return 'lost';

  const target = (await checkout.commits([base])).map(({ id }) => id);
  const checked = await checkCommits(context, own, base, foreign);
  const commits: SavedCommit[] = [];
  // A commit that an earlier step made is not on the remote, so it counts as the base under it.
  const linkTo = (id: string): Link =>
    place.get(id) ?? (foreign.includes(id) || target.includes(id) ? id : pass.start.base);
  for (const { id, parents: ids } of own) {
    const parents = ids.length > 0 ? ids.map(linkTo) : [base];
    const bases = new Set(parents.map((parent) => (typeof parent === 'string' ? parent : commits[parent]?.base)));
    const commit = checked[id];
    if (commit) commits.push({ ...commit, parents, base: target.find((candidate) => bases.has(candidate)) ?? base });
  }
  return { commits, tip: linkTo(head), foreign };
}

/** If the history cannot be read, the last series stands. With none, nothing shows that the work is plain edits. */
export async function seriesFor(
  context: PassContext,
  work: Work,
  { series }: Readonly<SaverState>,
): Promise<Series | 'lost' | undefined> {
  const { head } = work;
  if (!head) return series;
  if (work.commits.length === 0) return undefined;
  const read = await context.log.attempt("read the agent's commits", async () => ({
    series: await readSeries(context, work, head),
  }));
  return read ? read.series : (series ?? 'lost');
}

/** What came with a merge is on the remote already, so it is carried whatever it is. Left out, it would come back undone. */
export async function withMerged({ store }: Uses<'store'>, work: Work, foreign: readonly string[]): Promise<Work> {
  if (foreign.length === 0 || work.omissions.length === 0 || !work.head) return work;
  const committed = await store.diff(work.base, work.head);
  const theirs = await Promise.all(foreign.map((commit) => store.diff(work.base, commit)));
  const [own, inWork] = [byPath(theirs.reduce(changesNotIn, committed)), byPath(work.changes)];
  const isLeftOut = (path: string): boolean =>
    !inWork.has(path) && !isReserved(path) && work.omissions.some((omission) => covers(omission, path));
  const merged = byPath(committed.filter(({ path }) => !own.has(path) && isLeftOut(path)));
  if (merged.size === 0) return work;
  const isUntouched = ({ path, stamp, reason }: LeftOut): boolean =>
    merged.has(path) && (reason === 'swapped' || stamp === merged.get(path)?.after?.id);
  const changes = [...work.changes, ...merged.values()];
  return {
    ...work,
    changes,
    tree: await store.overlay(work.base, changes),
    omissions: work.omissions.filter((omission) => !isUntouched(omission)),
  };
}
