import { randomBytes } from 'node:crypto';
import { LIMITS } from '../../core/limits.ts';
import { badInput, Problem } from '../../core/problem.ts';
import { code, count, shorten } from '../../core/quote.ts';
import type { JournalRecord, RecordOf } from '../../format/journal-record.ts';
import { foldJournal, type Journal, recordBytes } from '../../format/journal.ts';
import { refuseEffectEvent, refuseTaskEvent } from '../../rules/agent/journal-moves.ts';
import type { OpenPass } from '../state/files.ts';
import { refuseSecrets, requireWording, type Wording } from './text-checks.ts';

export const stamp = ({ pass }: OpenPass) => ({ at: new Date().toISOString(), pass: pass.number });

/** Notes leave a tenth of the room to tasks and effects. */
function hasRoom({ files }: OpenPass, record: JournalRecord, share = 1): boolean {
  return files.journal.bytes() + recordBytes(record) <= LIMITS.journalBytes * share;
}

const full = (): Problem =>
  new Problem(`The journal is full (${LIMITS.journalBytes / 1000} kB). Keep further details in a file.`);

/** What was begun can always be ended, though in a full journal the words that go with it are cut. */
function withinRoom(open: OpenPass, record: RecordOf<'task' | 'effect'>): JournalRecord {
  if (hasRoom(open, record)) return record;
  const opens = record.event === 'start' || record.event === 'begin';
  if (opens || (record.event === 'retry' && !hasRoom(open, record, 2))) throw full();
  return { ...record, text: record.text && shorten(record.text, 40), evidence: undefined };
}

export function readJournal({ pass, files }: OpenPass): Journal & { malformed: string[] } {
  const { records, malformed } = files.journal.read();
  return { ...foldJournal(records, pass.number), malformed };
}

type NoteFields = Pick<RecordOf<'note'>, 'kind' | 'text' | 'evidence' | 'rationale'>;

export async function addNote(open: OpenPass, { kind, text, evidence, rationale }: NoteFields): Promise<string> {
  const id = `n-${randomBytes(4).toString('hex')}`;
  if (text.trim() === '') throw badInput('The note is empty. Give its text as an argument.');
  if (text.length > LIMITS.noteCharacters) {
    throw badInput(`A note holds at most ${count(LIMITS.noteCharacters, 'character')}. Split it, or name a file.`);
  }
  await Promise.all([
    refuseSecrets(open, text),
    (rationale ?? evidence) && requireWording(open, id, { text: rationale, evidence }),
  ]);
  const record: JournalRecord = { ...stamp(open), type: 'note', id, kind, text, evidence, rationale, origin: 'agent' };
  if (!hasRoom(open, record, 0.9)) throw full();
  return open.files.journal.add(record) ? id : addNote(open, { kind, text, evidence, rationale });
}

export async function retractNote(open: OpenPass, id: string, why?: string): Promise<void> {
  await requireWording(open, id, { text: why });
  const note = readJournal(open).notes.find((candidate) => candidate.id === id);
  if (!note) throw new Problem(`There is no note ${code(id)}. \`checkpoint status\` lists them.`, 'unknownId');
  if (note.origin === 'user' || note.origin === 'system')
    throw badInput(`Note ${code(id)} is not an agent's to retract.`);
  open.files.journal.add({ ...stamp(open), type: 'retraction', id, text: why });
}

type Event =
  { type: 'task'; event: RecordOf<'task'>['event'] } | { type: 'effect'; event: RecordOf<'effect'>['event'] };

/** Adds the next event of a task or an effect, if its state allows. Of two writers at once, one sees the other's. */
export async function addEvent(open: OpenPass, id: string, move: Event, wording: Wording): Promise<void> {
  await requireWording(open, id, wording);
  for (;;) {
    // Taken before the state is read, so that an event added in between makes this one collide.
    const seq = open.files.journal.nextSeq({ type: move.type, id });
    const { tasks, effects } = readJournal(open);
    const refusal =
      move.type === 'task'
        ? refuseTaskEvent(id, move.event, tasks.find((task) => task.id === id)?.state)
        : refuseEffectEvent(id, move.event, effects.find((effect) => effect.id === id)?.state);
    if (refusal) throw refusal;
    if (open.files.journal.add(withinRoom(open, { ...stamp(open), ...move, ...wording, id, seq }))) return;
  }
}
