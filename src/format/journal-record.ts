import * as z from 'zod';
import { LIMITS } from '../core/limits.ts';
import { NOTE_KINDS } from '../core/note-kinds.ts';
import { isSafePath } from '../core/paths.ts';

export const ID_PATTERN = /^[A-Za-z0-9][A-Za-z0-9._:-]{0,99}$/;

export const timestamp = z.iso.datetime({ precision: 3 });
const id = z.string().regex(ID_PATTERN);
const text = z.string().min(1).max(LIMITS.noteCharacters);
const common = { at: timestamp, pass: z.int().min(0), evidence: text.optional() };
/** Events of one task, effect or approval are numbered, so that two writers cannot both add the same next one. */
const sequenced = { ...common, seq: z.int().min(1), text: text.optional() };

export const journalRecord = z.discriminatedUnion('type', [
  z
    .object({
      ...common,
      type: z.literal('note'),
      id,
      /** The last three come only from imported documents. */
      kind: z.enum([...NOTE_KINDS, 'instruction', 'external', 'advice']),
      text,
      rationale: text.optional(),
      origin: z.enum(['agent', 'user', 'system', 'tool', 'application', 'external']),
    })
    .refine(({ kind, origin }) => kind !== (origin === 'user' || origin === 'system' ? 'external' : 'instruction')),
  z.object({ ...common, type: z.literal('retraction'), id, text: text.optional() }),
  z.object({ ...sequenced, type: z.literal('task'), id, event: z.enum(['start', 'retry', 'done', 'fail', 'drop']) }),
  z.object({ ...sequenced, type: z.literal('effect'), id, event: z.enum(['begin', 'done', 'abandon']) }),
  z.object({
    ...sequenced,
    type: z.literal('approval'),
    id: z.string().max(LIMITS.evidenceCharacters).refine(isSafePath),
    sha256: z.string().regex(/^[0-9a-f]{64}$/),
    /** When the requesting pass last saved. Only a later comment can answer the request. */
    askedAt: timestamp.optional(),
  }),
]);

export type JournalRecord = z.infer<typeof journalRecord>;
export type RecordOf<Type extends JournalRecord['type']> = Extract<JournalRecord, { type: Type }>;
