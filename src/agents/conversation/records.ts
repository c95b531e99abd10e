import type * as z from 'zod';
import { parseJson } from '../../core/parse-json.ts';

/** Parses as it goes, so that a reader who wants the first few does not pay for the rest. */
export function* recordsIn(content: Buffer): Generator {
  for (let start = 0; start < content.length;) {
    const found = content.indexOf('\n', start);
    const end = found < 0 ? content.length : found;
    const record = parseJson(content.toString('utf8', start, end));
    if (record !== undefined) yield record;
    start = end + 1;
  }
}

/** The records of one shape. A session holds many others, and each release of an agent adds more. */
export const matching = <T>(shape: z.ZodType<T>, records: unknown[]): T[] =>
  records.flatMap((record) => {
    const parsed = shape.safeParse(record);
    return parsed.success ? [parsed.data] : [];
  });
