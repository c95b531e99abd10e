import { isUtf8 } from 'node:buffer';

/**
 * File names are bytes. One that is not UTF-8 is held with each high byte as an unpaired surrogate,
 * so that it is an ordinary string everywhere else and comes back exactly.
 */
export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
}

export function encodeName(name: string): Buffer {
  if (!/\p{Cs}/u.test(name)) return Buffer.from(name);
  return Buffer.concat(
    name
      .split(/(\p{Cs})/u)
      .map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) & 0xff) : Buffer.from(part))),
  );
}

export const onDisk = (root: string, path: string): Buffer =>
  Buffer.concat([Buffer.from(`${root}/`), encodeName(path)]);

export const joinFields = (fields: readonly string[]): Buffer =>
  Buffer.concat(fields.map((field) => encodeName(`${field}\0`)));

export function splitFields(output: Buffer): string[] {
  const fields = isUtf8(output)
    ? output.toString().split('\0')
    : output
        .toString('latin1')
        .split('\0')
        .map((field) => decodeName(Buffer.from(field, 'latin1')));
  return fields.at(-1) === '' ? fields.slice(0, -1) : fields;
}

/** In the C style that fast-import reads. */
export function quoteName(name: string): string {
  const escaped = encodeName(name)
    .toString('latin1')
    .replace(/[^ -~]|["\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`);
  return `"${escaped}"`;
}
