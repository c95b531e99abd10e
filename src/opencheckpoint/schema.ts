import * as z from 'zod';

export const VERSION = '0.1';

const text = z.string().min(1);
const checkpointId = text.max(256);

// The format treats "uri" and "date-time" as annotations, so only the patterns are enforced.
const uri = z.string();
const timestamp = z
  .string()
  .regex(
    /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/,
    'Write a time with its offset, such as 2030-01-31T09:00:00Z.',
  );

const localId = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w.:-]{0,127}$/,
    'Use at most 128 letters, digits, ".", "_", ":" or "-", starting with a letter or digit.',
  );
const localIds = z.array(localId).refine((ids) => new Set(ids).size === ids.length, 'List each id once.');

const described = { id: localId, description: text };

// z.record would copy the object and lose a "__proto__" key on the way.
const freeObject = z.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'Use an object here.',
);

function isNamespaced(key: string): boolean {
  const [domain = '', ...folders] = key.split('/');
  const labels = domain.split('.');
  return (
    labels.length > 1 &&
    labels.every((label) => /^[a-z0-9-]+$/.test(label) && !label.startsWith('-') && !label.endsWith('-')) &&
    folders.every((folder) => /^[\w.-]+$/.test(folder))
  );
}

const extensions = freeObject.superRefine((members, context) => {
  for (const key of Object.keys(members).filter((name) => !isNamespaced(name))) {
    const message = 'Name each extension in lower-case reverse-DNS form, such as com.example.tool or com.example/v2.';
    context.addIssue({ code: 'custom', path: [key], message });
  }
});

const digest = z.strictObject({
  algorithm: z.string().regex(/^[a-z0-9-]+$/, 'Name the algorithm in lower case, such as sha-256.'),
  value: z.string().regex(/^[0-9a-f]+$/, 'Write the digest in lower-case hexadecimal.'),
});

const software = z.strictObject({ name: text, version: z.string().optional(), uri: uri.optional() });

const session = z.strictObject({
  protocol: text,
  id: text,
  event: z.string().optional(),
  uri: uri.optional(),
});

/** A rule between members of one object, reported at the member to change. */
function rule<T>(member: string, message: string, isBroken: (value: T) => boolean): z.core.$ZodCheck<T> {
  return z.refine<T>((value) => !isBroken(value), { path: member.split('.'), error: message });
}

const statementMembers = z.strictObject({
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

export type Statement = z.infer<typeof statementMembers>;

const hasAuthority = ({ origin }: Statement) => origin.type === 'user' || origin.type === 'system';

const statement = statementMembers.check(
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

const resource = z
  .strictObject({
    id: localId,
    kind: z.enum([
      'file',
      'repository',
      'document',
      'record',
      'web',
      'artifact',
      'tool_output',
      'dataset',
      'message',
      'other',
    ]),
    uri: uri.optional(),
    locator: z.strictObject({ system: text, type: z.string().optional(), key: text }).optional(),
    title: z.string().optional(),
    description: z.string().optional(),
    media_type: z
      .string()
      .regex(/^[\w!#$&^.+-]+\/[\w!#$&^.+-]+(?:\s*;.*)?$/, 'Write a media type, such as text/plain.')
      .optional(),
    revision: text.optional(),
    digest: digest.optional(),
    // z.int() stops at 2^53, and the format does not.
    size: z.number().min(0).refine(Number.isInteger, 'Use a whole number.').optional(),
    observed_at: timestamp.optional(),
    availability: z.enum(['available', 'restricted', 'unavailable', 'unknown']).optional(),
    sensitivity: z.enum(['public', 'internal', 'confidential', 'restricted']).optional(),
    resolver: z.strictObject({ protocol: text, hint: freeObject.optional() }).optional(),
    excerpt: z.string().max(4096).optional(),
    extensions: extensions.optional(),
  })
  .refine((it) => it.uri !== undefined || it.locator !== undefined, 'Add a "uri" or a "locator".');

export type Resource = z.infer<typeof resource>;

const selection = z.strictObject({
  resource: localId,
  role: z.enum(['focused', 'selected', 'open', 'pinned']).optional(),
  detail: freeObject.optional(),
});

const draft = z.strictObject({
  ...described,
  target: localId.optional(),
  state: z.enum(['unsaved', 'saved', 'submitted']),
  content: z.string().max(16384).optional(),
  content_ref: localId.optional(),
});

/** Which resources an application has open, and its unsaved changes to them. */
const applicationContext = z.strictObject({
  id: localId,
  application: software,
  view: z.strictObject({ name: text, uri: uri.optional() }).optional(),
  selections: z.array(selection).optional(),
  filters: freeObject.optional(),
  drafts: z.array(draft).optional(),
  state: freeObject.optional(),
  state_schema: uri.optional(),
  observed_at: timestamp.optional(),
  extensions: extensions.optional(),
});

const operationMembers = z.strictObject({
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

export type Operation = z.infer<typeof operationMembers>;

export const isDecision = (status: Operation['status']) => status === 'approved' || status === 'rejected';
export const isOpen = (status: Operation['status']) => ['planned', 'awaiting', 'uncertain'].includes(status);
export const isFinal = (status: Operation['status']) => ['rejected', 'completed', 'cancelled'].includes(status);

const isRepeatable = ({ effect }: Operation) => effect === 'none' || effect === 'idempotent';

const operation = operationMembers.check(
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

const requirement = z.strictObject({
  id: localId,
  kind: z.enum(['tool', 'capability', 'access', 'extension']),
  name: text,
  description: z.string().optional(),
  necessity: z.enum(['required', 'recommended', 'optional']),
  fallback: z.string().optional(),
  refs: localIds.optional(),
});

const advice = { ...described, refs: localIds.optional() };

const release = z.strictObject({
  operation: localId,
  status: z.enum(['approved', 'rejected', 'completed', 'cancelled', 'failed']),
});

const stopCondition = z.strictObject({
  ...advice,
  applies_to: localIds.optional(),
  until: z.array(release).min(1).optional(),
});

const continuation = z.strictObject({
  requirements: z.array(requirement).optional(),
  preconditions: z.array(z.strictObject({ ...advice, on_failure: z.enum(['halt', 'ask', 'degrade']) })).optional(),
  stop_conditions: z.array(stopCondition).optional(),
  recovery: z.array(z.strictObject(advice)).optional(),
  incompatibilities: z.array(text).optional(),
  extensions: extensions.optional(),
});

const source = z.strictObject({
  producer: software,
  agent: software.optional(),
  model: z.strictObject({ provider: z.string().optional(), name: text }).optional(),
  session_refs: z.array(session).optional(),
  extensions: extensions.optional(),
});

const criterion = z.strictObject({
  ...described,
  state: z.enum(['met', 'unmet', 'unknown']),
  evidence: localIds.optional(),
});

const task = z.strictObject({
  title: z.string().optional(),
  objective: text,
  outcome: z.string().optional(),
  status: z.enum(['active', 'blocked', 'awaiting_input', 'paused', 'completed', 'abandoned']),
  success_criteria: z.array(criterion).optional(),
  scope: z.strictObject({ includes: z.array(text).optional(), excludes: z.array(text).optional() }).optional(),
  extensions: extensions.optional(),
});

const completedStep = z.strictObject({
  ...described,
  completed_at: timestamp.optional(),
  evidence: localIds.optional(),
});

const nextStep = z.strictObject({
  ...described,
  blocked_by: localIds.optional(),
  requires: localIds.optional(),
  refs: localIds.optional(),
});

const progress = z.strictObject({
  completed: z.array(completedStep).optional(),
  focus: z.strictObject({ description: text, refs: localIds.optional() }).optional(),
  next: z.array(nextStep).optional(),
  extensions: extensions.optional(),
});

const input = z
  .strictObject({ checkpoint: text.optional(), session: session.optional() })
  .refine(
    (it) => (it.checkpoint === undefined) !== (it.session === undefined),
    'Give exactly one of "checkpoint" and "session".',
  );

const omission = z.strictObject({
  description: text,
  reason: z.enum(['size', 'irrelevant', 'superseded', 'sensitive', 'unavailable']),
  recoverable_from: localId.optional(),
});

const derivation = z.strictObject({
  method: z.enum(['captured', 'compacted', 'merged', 'converted', 'authored', 'forked']),
  inputs: z.array(input).optional(),
  omissions: z.array(omission).optional(),
  transformations: z.array(z.strictObject({ description: text, affected: localIds.optional() })).optional(),
});

export const openCheckpoint = z.strictObject({
  opencheckpoint: z.literal(VERSION),
  id: checkpointId,
  created_at: timestamp,
  parent: z.strictObject({ id: checkpointId, digest: digest.optional() }).optional(),
  source,
  task,
  progress: progress.optional(),
  statements: z.array(statement).optional(),
  resources: z.array(resource).optional(),
  application_context: z.array(applicationContext).optional(),
  operations: z.array(operation).optional(),
  continuation: continuation.optional(),
  derivation: derivation.optional(),
  extensions: extensions.optional(),
});

export type OpenCheckpoint = z.infer<typeof openCheckpoint>;
