import * as z from 'zod';
import { described, digest, extensions, freeObject, localId, software, text, timestamp, uri } from './fields.ts';

export const resource = z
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
export const applicationContext = z.strictObject({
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
