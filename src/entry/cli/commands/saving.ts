import { describeOmission } from '../../../core/omissions.ts';
import { badInput } from '../../../core/problem.ts';
import { code, count, shortId } from '../../../core/quote.ts';
import type { RecordOf } from '../../../format/journal-record.ts';
import { pathInCheckout, requestApproval } from '../../../pass/agent/approvals.ts';
import { hold as holdFor, releaseHolds } from '../../../pass/agent/hold.ts';
import { addEvent } from '../../../pass/agent/journal.ts';
import { joinPass } from '../../../pass/context.ts';
import { requestSave } from '../../../pass/save/requests.ts';
import { currentPass, services } from '../terminal.ts';
import { type EventFlags, wording } from './journal.ts';

// The agent's commands that save, or read git.

const { log } = services;

const NOTHING_LEFT = {
  nothing: 'There is nothing to save.',
  vanished: 'There is nothing to save: the work has vanished from the workspace. `checkpoint status` names its patch.',
};

export async function save(): Promise<void> {
  const open = currentPass();
  log.progress('Saving…');
  const saved = await requestSave(open, services, 'command');
  if (!saved) {
    log.info(open.pass.pull?.fork ? "Not saved: a fork's pull request cannot be checkpointed." : NOTHING_LEFT.nothing);
    return;
  }
  const { branch, commit, files, omissions, settled, state } = saved;
  const place = `to ${code(branch)} at ${code(shortId(commit))}${settled ? '' : ', as unsettled'}`;
  if (state === 'all' || state === 'part')
    log.info(`Saved ${state === 'part' ? 'part of the work, ' : ''}${count(files, 'file')} ${place}.`);
  else
    log.info(
      state === 'set-aside' ? `Saved what was put aside ${place}.` : `${NOTHING_LEFT[state]} The notes went ${place}.`,
    );
  for (const omission of omissions.slice(0, 50)) log.warn(`Left out ${describeOmission(omission)}.`);
}

export async function hold(command: string[], flags: { release?: boolean }): Promise<void> {
  if ((flags.release ?? false) === command.length > 0)
    throw badInput('Give either a command after `--`, or `--release`.');
  if (flags.release) log.info(`Released ${count(releaseHolds(currentPass()), 'hold')}.`);
  else process.exitCode = await holdFor(currentPass(), services, command);
}

export async function effect(
  event: RecordOf<'effect'>['event'],
  id: string,
  words: string[],
  flags: EventFlags,
): Promise<void> {
  const open = currentPass();
  await addEvent(open, id, { type: 'effect', event }, wording(words, flags));
  log.info(`Effect ${id}: ${{ begin: 'begun', done: 'done', abandon: 'abandoned' }[event]}.`);
  if (event !== 'begin') return;
  // If the runner dies during the effect, only a record that is already on the remote can warn the next pass.
  await log.attempt('save the record at once', () => requestSave(open, services, 'command'));
}

export async function approval(_action: 'request', file: string): Promise<void> {
  const open = currentPass();
  const path = pathInCheckout(open.pass, file);
  if ((await joinPass(open, services, 'steady').worktree.ignored([path])).length > 0) {
    throw badInput(`${code(path)} is ignored, so it would not be saved for anyone to read. Put it elsewhere.`);
  }
  await requestApproval(open, path);
  log.info(
    `Approval of ${code(path)} is requested. Leave the file as it is and end this pass; the next one gets the answer.`,
  );
}
