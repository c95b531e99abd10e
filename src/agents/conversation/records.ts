import type * as z from 'zod';

/** Undefined for text that is not JSON, such as a line that a kill cut short. */
export function parseRecord(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Parses as it goes, so that a reader who wants the first few does not pay for the rest. */
export function* recordsIn(content: Buffer): Generator {
  for (let start = 0; start < content.length;) {
    const found = content.indexOf('\n', start);
    const end = found < 0 ? content.length : found;
    const record = parseRecord(content.toString('utf8', start, end));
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
