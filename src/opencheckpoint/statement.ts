import * as z from 'zod';
import { extensions, localId, localIds, rule, text, timestamp } from './fields.ts';

const members = z.strictObject({
  id: localId,
  kind: z.enum(['instruction', 'constraint', 'decision', 'observation', 'hypothesis', 'question', 'external']),
  text,
  origin: z.strictObject({
    type: z.enum(['user', 'system', 'agent', 'tool', 'application', 'external']),
    name: z.string().optional(),
    ref: localId.optional(),
  }),
  status: z.enum(['active', 'superseded', 'retracted', 'resolved']).optional(),
  superseded_by: localId.optional(),
  resolution: text.optional(),
  rationale: text.optional(),
  verification: z
    .strictObject({
      state: z.enum(['verified', 'unverified', 'disputed', 'stale']),
      method: z.string().optional(),
      checked_at: timestamp.optional(),
      revalidate: z.enum(['never', 'before_use', 'before_action']).optional(),
    })
    .optional(),
  evidence: localIds.optional(),
  recorded_at: timestamp.optional(),
  extensions: extensions.optional(),
});

export type Statement = z.infer<typeof members>;

const hasAuthority = ({ origin }: Statement) => origin.type === 'user' || origin.type === 'system';

export const statement = members.check(
  rule(
    'origin.type',
    'Only "user" or "system" can give an instruction. Record other text with the kind "external".',
    (it) => it.kind === 'instruction' && !hasAuthority(it),
  ),
  rule(
    'origin.type',
    'External content cannot come from "user" or "system". Name its real origin, or change the kind.',
    (it) => it.kind === 'external' && hasAuthority(it),
  ),
  rule(
    'verification.state',
    'A hypothesis cannot be verified. Supersede it with an observation.',
    (it) => it.kind === 'hypothesis' && it.verification?.state === 'verified',
  ),
  rule('rationale', 'Add a "rationale": a decision says why.', (it) => it.kind === 'decision' && !it.rationale),
  rule(
    'status',
    'Only a question can be resolved. Use another status.',
    (it) => it.status === 'resolved' && it.kind !== 'question',
  ),
  rule(
    'resolution',
    'Add a "resolution": a resolved question gives its answer.',
    (it) => it.status === 'resolved' && it.kind === 'question' && !it.resolution,
  ),
  rule(
    'superseded_by',
    'Give "superseded_by" and the status "superseded" together, or neither.',
    (it) => (it.status === 'superseded') !== (it.superseded_by !== undefined),
  ),
);
