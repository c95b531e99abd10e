import { services } from '../terminal.ts';
import { save } from '../../../pass/save/saver.ts';
import { badInput } from '../../../core/problem.ts';
import { code } from '../../../core/quote.ts';
import type { RecordOf } from '../../../format/journal-record.ts';
import { pathInCheckout, requestApproval } from '../../../pass/agent/approvals.ts';
import { addEvent } from '../../../pass/agent/journal.ts';
import { joinPass } from '../../../pass/context.ts';
import { currentPass } from '../terminal.ts';
import { type EventFlags, wording } from './journal.ts';

const { log } = services;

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
  await log.attempt('save the record at once', () => save(joinPass(open, services, 'hurried'), 'command'));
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
