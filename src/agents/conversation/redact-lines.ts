import { parseJson } from '../../core/parse-json.ts';
import type { SecretValues } from '../../secrets/values.ts';

/** Works on the values, so that no escape hides a secret and the line stays JSON. Other lines keep their bytes. */
function redactLine(line: string, secrets: SecretValues): string {
  const record = parseJson(line);
  if (record === undefined) return secrets.redact(line);
  let hidden = 0;
  const hide = <T>(value: T): T | string => {
    const text = secrets.redact(String(value));
    if (text === String(value)) return value;
    hidden++;
    return text;
  };
  const walk = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(walk);
    if (typeof value === 'string' || typeof value === 'number') return hide(value);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [hide(key), walk(member)]));
  };
  const clean = walk(record);
  return hidden > 0 ? JSON.stringify(clean) : line;
}

export function redactLines(lines: Buffer, secrets: SecretValues): Buffer {
  const clean = lines
    .toString()
    .split('\n')
    .map((line) => line && redactLine(line, secrets));
  return Buffer.from(clean.join('\n'));
}
