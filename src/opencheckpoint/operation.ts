import * as z from 'zod';
import { described, extensions, freeObject, localId, localIds, rule, text, timestamp } from './fields.ts';

const members = z.strictObject({
  ...described,
  kind: z.enum(['approval', 'input', 'action', 'wait']),
  status: z.enum(['planned', 'awaiting', 'uncertain', 'failed', 'approved', 'rejected', 'completed', 'cancelled']),
  target: localId.optional(),
  record: localId.optional(),
  effect: z.enum(['none', 'idempotent', 'non_idempotent', 'unknown']).optional(),
  idempotency_key: text.optional(),
  call: z.strictObject({ tool: text, arguments: freeObject.optional() }).optional(),
  requested_from: text.optional(),
  requested_at: timestamp.optional(),
  last_attempt_at: timestamp.optional(),
  expires_at: timestamp.optional(),
  depends_on: localIds.optional(),
  approval: z
    .strictObject({ decided_by: text, decided_at: timestamp, scope: z.string().optional(), evidence: localIds.min(1) })
    .optional(),
  resume: z.enum(['retry', 'verify_first', 'ask', 'do_not_resume']).optional(),
  extensions: extensions.optional(),
});

export type Operation = z.infer<typeof members>;

export const isDecision = (status: Operation['status']) => status === 'approved' || status === 'rejected';
export const isOpen = (status: Operation['status']) => ['planned', 'awaiting', 'uncertain'].includes(status);
export const isFinal = (status: Operation['status']) => ['rejected', 'completed', 'cancelled'].includes(status);

const isRepeatable = ({ effect }: Operation) => effect === 'none' || effect === 'idempotent';

export const operation = members.check(
  rule(
    'call',
    'Only an action has a "call". Remove it, or change the kind.',
    (it) => it.call !== undefined && it.kind !== 'action',
  ),
  rule(
    'resume',
    'Repeating this uncertain operation could double its effect. Set "resume" to "verify_first", "ask" or "do_not_resume".',
    (it) => it.status === 'uncertain' && !isRepeatable(it) && (it.resume ?? 'retry') === 'retry',
  ),
  rule(
    'status',
    'Only an approval can be approved or rejected. Use another status.',
    (it) => isDecision(it.status) && it.kind !== 'approval',
  ),
  rule(
    'approval',
    'Give "approval" and the status "approved" or "rejected" together, or neither.',
    (it) => isDecision(it.status) !== (it.approval !== undefined),
  ),
);
