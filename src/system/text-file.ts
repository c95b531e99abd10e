import { readFileSync, statSync } from 'node:fs';
import { badInput, explain, hasCode } from '../core/problem.ts';
import { code } from '../core/quote.ts';

export function readUserFile(path: string, mostBytes: number): Buffer {
  const tooLarge = `is over the limit of ${mostBytes / 1e6} MB`;
  let cause = tooLarge;
  try {
    const content = statSync(path).size > mostBytes ? undefined : readFileSync(path);
    if (content && content.length <= mostBytes) return content;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) cause = 'does not exist. Check the path';
    else cause = hasCode(error, 'EISDIR') ? 'is a folder. Name a file' : `cannot be read (${explain(error)})`;
  }
  throw badInput(`The file ${code(path)} ${cause}.`);
}

/** Text as editors save it: UTF-8, or UTF-16 with its byte-order mark. Anything else is refused, not guessed at. */
export function decodeText(bytes: Buffer, path: string): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  const refuse = (cause: string): Error => badInput(`The file ${code(path)} ${cause}. Save it as UTF-8.`);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refuse(`is not valid ${encoding.toUpperCase()}; it may be in a legacy encoding such as Windows-1252`);
  }
  if (text.includes('\0')) throw refuse('holds zero bytes: it is binary, UTF-32, or UTF-16 with no byte-order mark');
  return text;
}
