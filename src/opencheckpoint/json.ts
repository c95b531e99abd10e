import { LIMITS } from '../core/limits.ts';
import { pointer, quoted, type Finding } from './finding.ts';
import { explainSyntaxError, positionOf } from './json-syntax.ts';

export type JsonReading = { ok: true; value: unknown } | { ok: false; error: Finding };

type Container = { keys: Set<string>; at: string } | { keys?: undefined; at: number };

// The closing quote is optional, so that an unclosed string is passed over only once.
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
const BRACKETS = new RegExp(`${STRING}|[[\\]{}]`, 'gs');
const TOKENS = new RegExp(`${STRING}|[[\\]{},]|-?\\d[\\d.eE+-]*`, 'gs');
const LONE_SURROGATE = /\p{Surrogate}/u;

const finding = (message: string, path = ''): Finding => ({ code: 'json', path, message });

function tooLarge(text: string): Finding | undefined {
  const limit = LIMITS.manifestBytes;
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding to tell.
  if (text.length * 3 <= limit || (text.length <= limit && new TextEncoder().encode(text).length <= limit)) return;
  return finding(`The file is larger than ${limit} bytes. Refer to large content as a resource.`);
}

function tooDeep(text: string): Finding | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(BRACKETS)) {
    if (token === ']' || token === '}') depth--;
    else if ((token === '[' || token === '{') && ++depth > LIMITS.manifestDepth) {
      return finding(
        `Nested deeper than ${LIMITS.manifestDepth} levels at ${positionOf(text, index)}. Flatten the data.`,
      );
    }
  }
  return undefined;
}

/** Finds, in well-formed JSON, what JSON.parse accepts silently and I-JSON forbids. */
function notInteroperable(text: string): Finding | undefined {
  const open: Container[] = [];
  const refuse = (what: string, offset: number, advice: string) =>
    finding(`${what} at ${positionOf(text, offset)}. ${advice}`, pointer(open.map(({ at }) => at)));
  let previous = '';
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    const inner = open.at(-1);
    if (token === '{') open.push({ keys: new Set(), at: '' });
    else if (token === '[') open.push({ at: 0 });
    else if (token === '}' || token === ']') open.pop();
    else if (token === ',') {
      if (inner && !inner.keys) inner.at++;
    } else if (token.startsWith('"')) {
      const value = token.includes('\\') ? (JSON.parse(token) as string) : token.slice(1, -1);
      if (inner?.keys && (previous === '{' || previous === ',')) {
        inner.at = value;
        if (inner.keys.has(value)) return refuse(`The key ${quoted(value)} is repeated`, index, 'Keep one of the two.');
        inner.keys.add(value);
      }
      if (LONE_SURROGATE.test(value)) {
        return refuse('A lone surrogate is in the string', index, 'Remove it, or restore the other half of its pair.');
      }
    } else if (!Number.isFinite(Number(token))) {
      return refuse('A number is too large for a double', index, 'Write it as a string.');
    }
    previous = token;
  }
  return undefined;
}

/** Reads I-JSON (RFC 7493) within the manifest's limits. */
export function readJson(text: string): JsonReading {
  const excess = tooLarge(text) ?? tooDeep(text);
  if (excess) return { ok: false, error: excess };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { ok: false, error: finding(explainSyntaxError(text)) };
  }
  const error = notInteroperable(text);
  return error ? { ok: false, error } : { ok: true, value };
}
