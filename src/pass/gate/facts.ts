import { basename } from 'node:path';
import { pathsOf } from '../../core/changes.ts';
import { missingWork } from '../../core/omissions.ts';
import { code, codeList } from '../../core/quote.ts';
import type { WorkFacts } from '../../rules/gate.ts';
import { openWork } from '../../rules/journal-moves.ts';
import { restoredOnlyIn } from '../../rules/work-selection.ts';
import { approvalsNow } from '../agent/approvals.ts';
import { readJournal } from '../agent/journal.ts';
import type { PassContext, Uses } from '../context.ts';
import { authorship, netChange } from '../workspace/authorship.ts';
import { readWorkspace, type Workspace } from '../workspace/read.ts';
import { readSetAside } from '../workspace/stashes.ts';
import { isSubstantial } from '../workspace/substance.ts';
import { buildWork } from '../workspace/unsettled.ts';
import { reviewTests } from './test-changes.ts';

/** Why the workspace is not the whole work, if restored work lies elsewhere. */
async function restoredSetAside(context: PassContext, workspace: Workspace): Promise<string[]> {
  const places = context.pass.carried.restored.length > 0 ? await readSetAside(context, workspace) : [];
  return places.flatMap((place) => {
    const absent = pathsOf(restoredOnlyIn(place, workspace));
    const where = `${code(place.label)} holds restored work that the workspace lacks (${codeList(absent)})`;
    return absent.length > 0 ? `${where}; bring it back, or delete that stash or branch` : [];
  });
}

function openInJournal(context: Uses<'files' | 'pass'>): string[] {
  const journal = readJournal(context);
  const hiding = journal.malformed.filter((file) => /^(task|effect|approval)-/.test(basename(file)));
  return [
    ...openWork(journal, approvalsNow(context.pass, journal)),
    ...hiding.map((file) => `the record ${code(file)} is malformed; delete it and record that event again`),
  ];
}

/** Of the workspace alone: stashes and other branches are not what gets published. */
export async function gatherGateFacts(context: PassContext) {
  const { pass, store } = context;
  const seen = await readWorkspace(context, true);
  const work = await buildWork(context, seen, seen.refs.HEAD, seen.busy);
  const own = await authorship(context, work, true);
  const net = await netChange(context, work, own);
  const partial = missingWork(pass.carried.omissions).length > 0;
  const facts: WorkFacts = {
    unsettled: [
      ...work.unsettled,
      ...(await restoredSetAside(context, seen)),
      ...(work.conflicts.length > 0 ? [`conflict markers remain in ${codeList(work.conflicts)}`] : []),
    ],
    substantial: own.unread.length > 0 || (await isSubstantial(store, net.changes)),
    openWork: openInJournal(context),
    newWork: own.newWork.length + own.unread.length > 0,
    resumed: pass.began.verdict === 'resume' ? (partial ? 'partial' : 'whole') : 'no',
    weakened: (await reviewTests(store, net.changes)).weakened,
  };
  const lines = await store.lineCounts(net.from, work.tree);
  const total = (side: 0 | 1): number => net.changes.reduce((sum, { path }) => sum + (lines.get(path)?.[side] ?? 0), 0);
  return {
    work,
    own,
    facts,
    size: { files: net.changes.length + own.unread.length, added: total(0), removed: total(1) },
  };
}
