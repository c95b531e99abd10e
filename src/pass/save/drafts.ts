import { byPath, changesNotIn } from '../../core/changes.ts';
import { codeList } from '../../core/quote.ts';
import type { Cause } from '../../format/manifest.ts';
import type { Work } from '../../rules/work.ts';
import type { PassContext, Uses } from '../context.ts';
import type { SaverState } from '../state/saver-state.ts';
import { diffCommit } from '../workspace/stashes.ts';
import { buildWork } from '../workspace/unsettled.ts';
import { pathsWithSecrets, withoutSecretSubjects } from './redact.ts';
import type { Draft } from './snapshot.ts';

const MOST_SUBJECTS = 50;

export async function draftOf(
  context: Uses<'files' | 'log' | 'pass' | 'secrets' | 'store'>,
  work: Work,
  cause: Cause,
  saver: Readonly<SaverState>,
): Promise<Draft> {
  const { files, pass, log } = context;
  const { records, malformed } = files.journal.read();
  if (malformed.length > 0) log.warn(`Malformed journal records were not saved: ${codeList(malformed)}.`);
  return {
    work,
    cause,
    secrets: await pathsWithSecrets(context, work, saver),
    subjects: await withoutSecretSubjects(context, [...pass.carried.subjects, ...work.subjects].slice(-MOST_SUBJECTS)),
    journal: records,
    at: Date.now(),
  };
}

/** The tree from before a local `TEMP:` commit, with the uncommitted work that was already there when last settled. */
export async function beforeRevert(
  context: PassContext,
  work: Work,
  good: string,
  saver: Readonly<SaverState>,
): Promise<Work> {
  const files = await diffCommit(context, { commit: good, head: good }, {});
  const since = byPath(changesNotIn(work.changes, saver.lastSettled?.changes ?? []));
  const committed = byPath([...files.changes, ...(await context.store.diff(good, work.head ?? good))]);
  const uncommitted = work.changes.filter(({ path }) => !since.has(path) && !committed.has(path));
  return buildWork(context, { ...files, changes: [...files.changes, ...uncommitted] }, good, []);
}

/** What the start restored, for when its own push failed and all that follows is unsettled. */
export async function restoredDraft(
  context: Uses<'checkout' | 'files' | 'log' | 'pass' | 'secrets' | 'store'>,
  saver: Readonly<SaverState>,
): Promise<Draft> {
  const { start, carried, number } = context.pass;
  const work = await buildWork(context, { base: start.base, changes: carried.restored, omissions: [] }, start.head, []);
  const draft = await draftOf(context, work, 'resume', saver);
  return { ...draft, journal: draft.journal.filter(({ pass }) => pass < number) };
}

/** A pass that pushed all that it did leaves no work, but must still be counted and judged. */
export async function pushedAll({ pass, checkout }: Uses<'checkout' | 'pass'>, work: Work): Promise<boolean> {
  return work.base !== pass.start.base && (await checkout.madeHere()).has(work.base);
}
