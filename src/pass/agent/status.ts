import type { Status } from '../../report/status.ts';
import { openWork } from '../../rules/journal-moves.ts';
import type { OpenPass } from '../state/files.ts';
import { readSaverState } from '../state/saver-state.ts';
import { approvalsNow } from './approvals.ts';
import { currentClaim } from './claim.ts';
import { readJournal } from './journal.ts';

/** Where the pass stands. It reads only the pass's own files. */
export function status(open: OpenPass): Status {
  const { pass, files } = open;
  const journal = readJournal(open);
  const approvals = approvalsNow(pass, journal);
  const { confirmed } = readSaverState(files);
  const claimed = currentClaim(open) !== undefined;
  const planned = journal.notes.findLast(({ kind, retracted }) => kind === 'next' && !retracted);
  const fallback = claimed ? 'nothing; completion is claimed' : 'finish the work, then run `checkpoint done`';
  return {
    pass: pass.number,
    secondsLeft: pass.deadline === undefined ? null : Math.max(0, Math.floor((pass.deadline - Date.now()) / 1000)),
    lastSave: confirmed
      ? {
          at: new Date(confirmed.at).toISOString(),
          branch: confirmed.branch,
          commit: confirmed.commit,
          settled: confirmed.settled,
          omissions: confirmed.omissions,
        }
      : null,
    claimed,
    tasks: journal.tasks.map(({ id, state, description, history }) => ({ id, state, description, history })),
    effects: journal.effects.map(({ id, state, description }) => ({ id, state, description })),
    approvals,
    notes: journal.notes.map(({ id, kind, text, origin, retracted }) => ({
      id,
      kind,
      text,
      origin,
      retracted: !!retracted,
    })),
    threads: (pass.threads ?? []).flatMap(({ id, path, resolved, anchor, excerpt }) =>
      resolved ? [] : { id, path, line: 'lines' in anchor ? anchor.lines[1] : null, excerpt },
    ),
    malformed: journal.malformed,
    next: openWork(journal, approvals)[0] ?? (planned && !claimed ? `the planned step ${planned.id}` : fallback),
  };
}
