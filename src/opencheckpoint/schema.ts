import * as z from 'zod';
import { continuation } from './continuation.ts';
import {
  checkpointId,
  described,
  digest,
  extensions,
  localId,
  localIds,
  session,
  software,
  text,
  timestamp,
} from './fields.ts';
import { operation } from './operation.ts';
import { applicationContext, resource } from './resource.ts';
import { statement } from './statement.ts';

export type { Operation } from './operation.ts';
export type { Resource } from './resource.ts';
export type { Statement } from './statement.ts';

export const VERSION = '0.1';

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
