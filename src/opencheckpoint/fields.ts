import * as z from 'zod';

export const text = z.string().min(1);
export const checkpointId = text.max(256);

// The format treats "uri" and "date-time" as annotations, so only the patterns are enforced.
export const uri = z.string();
export const timestamp = z
  .string()
  .regex(
    /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/,
    'Write a time with its offset, such as 2030-01-31T09:00:00Z.',
  );

export const localId = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w.:-]{0,127}$/,
    'Use at most 128 letters, digits, ".", "_", ":" or "-", starting with a letter or digit.',
  );
export const localIds = z.array(localId).refine((ids) => new Set(ids).size === ids.length, 'List each id once.');

export const described = { id: localId, description: text };

// z.record would copy the object and lose a "__proto__" key on the way.
export const freeObject = z.custom<Record<string, unknown>>(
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

export const extensions = freeObject.superRefine((members, context) => {
  for (const key of Object.keys(members).filter((name) => !isNamespaced(name))) {
    const message = 'Name each extension in lower-case reverse-DNS form, such as com.example.tool or com.example/v2.';
    context.addIssue({ code: 'custom', path: [key], message });
  }
});

export const digest = z.strictObject({
  algorithm: z.string().regex(/^[a-z0-9-]+$/, 'Name the algorithm in lower case, such as sha-256.'),
  value: z.string().regex(/^[0-9a-f]+$/, 'Write the digest in lower-case hexadecimal.'),
});

export const software = z.strictObject({ name: text, version: z.string().optional(), uri: uri.optional() });

export const session = z.strictObject({
  protocol: text,
  id: text,
  event: z.string().optional(),
  uri: uri.optional(),
});

/** A rule between members of one object, reported at the member to change. */
export function rule<T>(member: string, message: string, isBroken: (value: T) => boolean): z.core.$ZodCheck<T> {
  return z.refine<T>((value) => !isBroken(value), { path: member.split('.'), error: message });
}
