import { readFileSync, realpathSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { sha256 } from '../../core/digest.ts';
import { LIMITS } from '../../core/limits.ts';
import { isSafePath } from '../../core/paths.ts';
import { badInput } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';
import type { Journal } from '../../format/journal.ts';
import { approvalState } from '../../rules/agent/approval.ts';
import type { Approval } from '../../rules/agent/journal-moves.ts';
import { ifPresent, statIfPresent } from '../../system/files.ts';
import type { OpenPass } from '../state/files.ts';
import type { Pass } from '../state/pass.ts';
import { readJournal, stamp } from './journal.ts';
import { refuseSecrets, requireLine } from './text-checks.ts';

function digestOnDisk({ layout }: Pass, path: string): string | undefined {
  const file = join(layout.root, path);
  const stat = statIfPresent(file);
  return stat?.isFile() && stat.size <= LIMITS.fileBytes ? sha256(readFileSync(file)) : undefined;
}

/** The path from the checkout's root, for a regular file that really is inside it. */
export function pathInCheckout({ layout }: Pass, typed: string): string {
  const real = ifPresent(() => realpathSync(resolve(typed)));
  const path = relative(realpathSync(layout.root), real ?? resolve(typed))
    .split(sep)
    .join('/');
  if (!isSafePath(path) || /^[A-Za-z]:/.test(path)) {
    throw badInput(`${code(typed)} is outside the checkout's files. Name a file inside the checkout.`);
  }
  if (!real || !statIfPresent(real)?.isFile()) throw badInput(`${code(typed)} is not a file. Write it first.`);
  requireLine('path', path);
  return path;
}

export async function requestApproval(open: OpenPass, path: string): Promise<void> {
  await refuseSecrets(open, path);
  const digest = digestOnDisk(open.pass, path);
  if (!digest) throw badInput(`${code(path)} is too large to be saved, so nobody could approve it.`);
  const current = readJournal(open).approvals.find(({ id }) => id === path);
  if (current?.sha256 === digest) return;
  const subject = { type: 'approval', id: path } as const;
  while (
    !open.files.journal.add({ ...stamp(open), ...subject, seq: open.files.journal.nextSeq(subject), sha256: digest })
  );
}

export function approvalsNow(pass: Pass, { approvals }: Journal): Approval[] {
  return approvals.map(({ id: path, sha256: digest, pass: askedIn }) => ({
    path,
    // Decisions were read at the start, so none answers a request of this pass.
    state: approvalState(
      { path, sha256: digest },
      digestOnDisk(pass, path),
      askedIn < pass.number ? pass.decisions : [],
    ),
  }));
}
