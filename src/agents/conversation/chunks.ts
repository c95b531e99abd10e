import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod';
import { parseJson } from '../../core/parse-json.ts';
import { hasCode, Problem } from '../../core/problem.ts';
import type { SecretValues } from '../../secrets/values.ts';
import { decrypt, encrypt } from '../../system/encryption.ts';
import { redactLines } from './redact-lines.ts';
import { SESSION_ID } from './sessions.ts';

/** Of the session file, before compression. */
export const MOST_BYTES = 50_000_000;
export const INDEX = 'index.json.age';
export const chunkName = (number: number): string => `${String(number).padStart(6, '0')}.jsonl.gz.age`;

const Index = z.object({
  agent: z.string(),
  id: z.string().regex(SESSION_ID),
  /** The size of each, once it is opened. */
  chunks: z.array(z.int().min(1)).min(1),
  /** A digest of the last chunk and the seal before it. */
  seal: z.string(),
});
type Index = z.infer<typeof Index>;

export interface Packed {
  index: Index;
  /** The part of the session file that the chunks were made from, and the secrets that were taken out of it. */
  source?: { bytes: number; sha256: string; secrets: string };
}

const digest = (...parts: (Buffer | string)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
const bytesOf = (index?: Index): number => index?.chunks.reduce((total, bytes) => total + bytes, 0) ?? 0;

/** Whether `content` begins with what the chunks hold. */
function holds(content: Buffer, index: Index): boolean {
  let [seal, at] = ['', 0];
  for (const bytes of index.chunks) seal = digest(seal, content.subarray(at, (at += bytes)));
  return seal === index.seal;
}

export interface Packing {
  key: string;
  secrets: SecretValues;
  /** The value of the input `agent`. */
  agent: string;
}

/**
 * The files to add to those of `earlier`: the index, and one chunk with the whole lines that are new. If what was
 * packed no longer stands, because the file was rewritten or holds a secret that is known only now, the chunk has
 * everything and is number 1. `files` is empty when nothing is new.
 */
export async function pack(
  { key, secrets, agent }: Packing,
  { id, content }: { id: string; content: Buffer },
  earlier?: Packed,
): Promise<{ packed?: Packed; files: Record<string, Buffer> }> {
  const tooLarge = new Problem(`it is over the limit of ${MOST_BYTES / 1e6} MB`);
  if (content.length > MOST_BYTES) throw tooLarge;
  const lines = content.subarray(0, content.lastIndexOf('\n') + 1);
  if (lines.length === 0) return { packed: earlier, files: {} };
  const source = { bytes: lines.length, sha256: digest(lines), secrets: digest(JSON.stringify(secrets.forms)) };
  const same = earlier?.index.id === id ? earlier : undefined;

  let kept: Index | undefined;
  let added: Buffer;
  if (same?.source?.secrets === source.secrets && digest(lines.subarray(0, same.source.bytes)) === same.source.sha256) {
    [kept, added] = [same.index, redactLines(lines.subarray(same.source.bytes), secrets)];
  } else {
    const clean = redactLines(lines, secrets);
    kept = same && holds(clean, same.index) ? same.index : undefined;
    added = clean.subarray(bytesOf(kept));
  }
  if (kept && added.length === 0) return { packed: { index: kept, source }, files: {} };
  if (bytesOf(kept) + added.length > MOST_BYTES) throw tooLarge;

  const chunks = [...(kept?.chunks ?? []), added.length];
  const index = { agent, id, chunks, seal: digest(kept?.seal ?? '', added) };
  const files = {
    [chunkName(chunks.length)]: await encrypt(key, gzipSync(added)),
    [INDEX]: await encrypt(key, Buffer.from(JSON.stringify(index))),
  };
  return { packed: { index, source }, files };
}

const DAMAGED = 'it is damaged';

function inflate(chunk: Buffer, bytes: number): Buffer {
  try {
    return gunzipSync(chunk, { maxOutputLength: bytes });
  } catch (error) {
    if (hasCode(error, 'Z_DATA_ERROR', 'Z_BUF_ERROR', 'ERR_BUFFER_TOO_LARGE')) throw new Problem(DAMAGED);
    throw error;
  }
}

/** Throws a Problem that says why, unless every chunk is there, in order and whole. */
export async function unpack(key: string, files: Map<string, Buffer>): Promise<{ index: Index; content: Buffer }> {
  const open = async (name: string): Promise<Buffer | undefined> => {
    const file = files.get(name);
    try {
      return file && (await decrypt(key, file));
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  };
  const opened = await open(INDEX);
  // One file that does not open is damage; two are another key's.
  if (!opened && files.has(INDEX) && files.has(chunkName(1)) && !(await open(chunkName(1)))) {
    throw new Problem('`encryption-key` does not open it');
  }
  const { data: index } = Index.safeParse(opened && parseJson(opened.toString()));
  if (!index || bytesOf(index) > MOST_BYTES) throw new Problem(DAMAGED);

  const parts: Buffer[] = [];
  for (const [at, bytes] of index.chunks.entries()) {
    const chunk = await open(chunkName(at + 1));
    if (!chunk) throw new Problem(DAMAGED);
    parts.push(inflate(chunk, bytes));
  }
  const content = Buffer.concat(parts);
  if (!holds(content, index)) throw new Problem(DAMAGED);
  return { index, content };
}
