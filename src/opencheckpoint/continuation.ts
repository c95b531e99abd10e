import * as z from 'zod';
import { described, extensions, localId, localIds, text } from './fields.ts';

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

export const continuation = z.strictObject({
  requirements: z.array(requirement).optional(),
  preconditions: z.array(z.strictObject({ ...advice, on_failure: z.enum(['halt', 'ask', 'degrade']) })).optional(),
  stop_conditions: z.array(stopCondition).optional(),
  recovery: z.array(z.strictObject(advice)).optional(),
  incompatibilities: z.array(text).optional(),
  extensions: extensions.optional(),
});
