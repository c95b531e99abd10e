import { badInput } from '../../../core/problem.ts';
import { code } from '../../../core/quote.ts';
import type { RecordOf } from '../../../format/journal-record.ts';
import { claim, pathToGiveUp } from '../../../pass/agent/claim.ts';
import { addEvent, addNote, retractNote } from '../../../pass/agent/journal.ts';
import { status as readStatus } from '../../../pass/agent/status.ts';
import type { Wording } from '../../../pass/agent/text-checks.ts';
import { renderStatus } from '../../../report/status.ts';
import type { Flags } from '../flags.ts';
import { currentPass, print, services } from '../terminal.ts';

const { log } = services;
const joined = (words: string[]): string | undefined => (words.length > 0 ? words.join(' ') : undefined);

export async function done(flags: { thread?: string[]; testsChanged?: string; without?: string[] }): Promise<void> {
  const open = currentPass();
  const threads = flags.thread?.flatMap((ids) => ids.split(/[\s,]+/).filter(Boolean)) ?? [];
  const without = flags.without?.map((typed) => pathToGiveUp(open.pass, typed)) ?? [];
  await claim(open, { threads, without, testsChanged: flags.testsChanged });
  log.info('Completion is claimed for this pass. The gate decides.');
}

interface NoteFlags {
  kind: RecordOf<'note'>['kind'];
  because?: string;
  evidence?: string;
  retract?: string;
}

export async function note(words: string[], { kind, because, evidence, retract }: NoteFlags): Promise<void> {
  if (retract === undefined) {
    const open = currentPass();
    log.info(await addNote(open, { kind, text: joined(words) ?? '', rationale: because, evidence }));
    if (kind !== 'question') return;
    // Saving is slow to load, and other notes do without it.
    const { requestSave } = await import('../../../pass/save/requests.ts');
    await log.attempt('pass the question on at once', () => requestSave(open, services, 'command'));
  } else {
    await retractNote(currentPass(), retract, joined(words));
    log.info(`Retracted ${retract}.`);
  }
}

export interface EventFlags {
  reason?: string;
  evidence?: string;
}

export const wording = (words: string[], { reason, evidence }: EventFlags): Wording => ({
  text: joined(words) ?? reason,
  evidence,
});

export async function task(
  event: RecordOf<'task'>['event'],
  id: string,
  words: string[],
  flags: EventFlags,
): Promise<void> {
  const said = wording(words, flags);
  if (event === 'drop' && !said.text) throw badInput(`Say why: ${code('checkpoint task drop ID "reason"')}.`);
  await addEvent(currentPass(), id, { type: 'task', event }, said);
  log.info(
    `Task ${id}: ${{ start: 'running', retry: 'running again', done: 'done', fail: 'failed', drop: 'dropped' }[event]}.`,
  );
}

export function status(flags: Flags): void {
  const current = readStatus(currentPass());
  print(flags.json, current, renderStatus(current, Date.now()));
}
