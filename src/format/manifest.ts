import * as z from 'zod';
import { type OmissionReason, OMISSIONS } from '../core/omissions.ts';
import { code } from '../core/quote.ts';
import { validate } from '../opencheckpoint/validate.ts';
import { journalRecord, timestamp } from './journal-record.ts';

export const EXTENSION = 'io.github.checkpoint-resume';

export const FORMAT = 1;

const objectId = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
const digest = z.string().regex(/^[0-9a-f]{64}$/);
const run = z.object({ id: z.string().regex(/^\d{1,20}$/), attempt: z.int().min(1) });
/** Absent while the pass runs, and for good if it was killed. */
const ending = z.enum(['unfinished', 'complete', 'published', 'kept', 'nothing-to-do']).optional();

const pastPass = z.object({ number: z.int().min(1), startedAt: timestamp, start: z.string(), ending });

const manifest = z.object({
  format: z.literal(FORMAT),
  repository: z.object({ name: z.string(), id: z.string().optional() }),
  subject: z.object({ kind: z.enum(['issue', 'pr']), number: z.int() }),
  target: z.string(),
  base: objectId,
  digest,
  /** Absent if the issue could not be read when the pass began. */
  fingerprint: digest.optional(),
  /** `run` is absent for a pass outside a workflow. `start` is the reason code of its verdict. */
  pass: pastPass.extend({ id: z.string(), run: run.optional() }),
  history: z.array(pastPass),
  /** Earlier unfinished passes on the same issue text. */
  unfinishedBefore: z.int().min(0),
  savedAt: timestamp,
  cause: z.enum(['resume', 'interval', 'deadline', 'command', 'hold', 'good-commit', 'gate', 'last']),
  settled: z.boolean(),
  /** On an unsettled snapshot: why, and the newest settled one of the same pass. */
  unsettled: z.array(z.string()),
  lastSettled: objectId.optional(),
  omissions: z.array(z.object({ path: z.string(), reason: z.enum(Object.keys(OMISSIONS) as OmissionReason[]) })),
  /** How many more there are than the list has room for. */
  moreOmissions: z.int().min(0),
  parkedWorkflows: z.object({ deleted: z.array(z.string()) }).optional(),
  /** Files that still hold the markers that `base-policy: resolve` left. */
  conflicts: z.array(z.string()),
  subjects: z.array(z.string()),
  journal: z.array(journalRecord),
});

/** Our extension of the OpenCheckpoint document. It alone is read back; the rest is for other tools. */
export type Manifest = z.infer<typeof manifest>;
export type PastPass = z.infer<typeof pastPass>;
export type Cause = Manifest['cause'];

export function parseManifest(text: string): { manifest: Manifest } | { flaw: string } {
  const validation = validate(text);
  if (validation.result !== 'valid') {
    const [first] = validation.errors;
    return { flaw: `its manifest is invalid (${code(`${first?.path ?? ''} ${first?.message ?? ''}`.trim())})` };
  }
  const extension = validation.document.extensions?.[EXTENSION];
  const version = z.object({ format: z.number() }).safeParse(extension).data?.format;
  if (version === undefined) return { flaw: 'its manifest was not written by this action' };
  if (version !== FORMAT) return { flaw: `its format version ${version} is unknown to this release` };
  const parsed = manifest.safeParse(extension);
  if (parsed.success) return { manifest: parsed.data };
  return { flaw: `its manifest is invalid at ${code(parsed.error.issues[0]?.path.join('.') ?? '')}` };
}

type Identity = Pick<Manifest, 'repository' | 'subject'> & { target?: string };

function sameRepository(a: Manifest['repository'], b: Manifest['repository']): boolean {
  if (a.id && b.id) return a.id === b.id;
  // A remote on disk has no owner, so only the last part of its name can be compared.
  const parts = a.name.includes('/') && b.name.includes('/') ? 2 : 1;
  const tail = (name: string): string => name.toLowerCase().split('/').slice(-parts).join('/');
  return tail(a.name) === tail(b.name);
}

export function whyForeign(found: Manifest, { repository, subject, target }: Identity): string | undefined {
  if (!sameRepository(found.repository, repository)) return `it belongs to repository ${code(found.repository.name)}`;
  if (found.subject.kind !== subject.kind || found.subject.number !== subject.number) {
    return `it belongs to ${found.subject.kind} ${found.subject.number}`;
  }
  if (target === undefined || found.target === target) return undefined;
  return `it was made for the branch ${code(found.target)}, not ${code(target)}`;
}

/** A pass with no ending was killed, which counts as unfinished. */
export function unfinishedPasses(found: Manifest, fingerprint: string | undefined): number {
  if (found.fingerprint !== fingerprint) return 0;
  return found.unfinishedBefore + Number((found.pass.ending ?? 'unfinished') === 'unfinished');
}

export type Ending = NonNullable<PastPass['ending']>;
