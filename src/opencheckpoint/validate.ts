import { consistencyErrors } from './consistency.ts';
import type { Finding } from './finding.ts';
import { readJson } from './json.ts';
import type { OpenCheckpoint } from './schema.ts';
import { checkShape } from './shape.ts';
import { warningsFor } from './warnings.ts';

export type { Finding } from './finding.ts';

export type Validation =
  | { result: 'valid'; document: OpenCheckpoint; errors: []; warnings: Finding[] }
  | { result: 'schema' | 'semantic'; errors: Finding[]; warnings: Finding[] };

/** Valid means well formed and consistent. It does not mean safe to resume. */
export function validate(text: string, parent?: OpenCheckpoint): Validation {
  const json = readJson(text);
  if (!json.ok) return { result: 'schema', errors: [json.error], warnings: [] };

  const shape = checkShape(json.value);
  if ('errors' in shape) return { result: 'schema', errors: shape.errors, warnings: [] };

  const { document } = shape;
  const errors = consistencyErrors(document, parent);
  const warnings = warningsFor(document);
  return errors.length > 0
    ? { result: 'semantic', errors, warnings }
    : { result: 'valid', document, errors: [], warnings };
}
