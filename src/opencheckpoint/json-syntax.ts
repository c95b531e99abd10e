import { parse } from '@humanwhocodes/momoa';

export function positionOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1) ?? '').length + 1}`;
}

// JSON.parse often gives no position, and its messages quote the input.
function errorOffset(text: string): number {
  try {
    // The parser misplaces an early end of input, but places an illegal last character well.
    parse(`${text}\0`, { mode: 'json' });
  } catch (error) {
    if (error instanceof Error && 'offset' in error && typeof error.offset === 'number') {
      return Math.min(error.offset, text.length);
    }
  }
  return text.length;
}

function likelyCause(before: string, rest: string): string {
  const previous = before.trimEnd().slice(-1);
  if (previous === '' && rest.trim() === '') return 'The file is empty. It should hold one JSON object.';
  if (rest.trim() === '')
    return 'The file ends too early. Check that it is whole and that every bracket and quote is closed.';
  if (rest.startsWith('\uFEFF')) return 'Remove the byte order mark: save the file as plain UTF-8.';
  if (before === '' && rest.startsWith('\uFFFD')) return 'Save the file as UTF-8.';
  if (previous === ',' && /^[\]}]/.test(rest)) return 'Remove the trailing comma before this bracket.';
  if (/^(?:\/[/*]|#)/.test(rest)) return 'Remove the comment: JSON has none.';
  if (/^[‘’“”]/.test(rest)) return 'Replace the curly quotes with straight double quotes.';
  if (rest.startsWith("'")) return 'Replace the single quotes with double quotes.';
  if (rest.startsWith('```')) return 'Remove the Markdown fence around the JSON.';
  if (/^(?:<{7}|={7}|>{7})/.test(rest)) return 'Resolve the merge conflict.';
  if (rest.startsWith('\\')) return 'Write a backslash in a string as \\\\.';
  if (/^[\t\r\n]/.test(rest)) return 'Close the string, or write its line breaks and tabs as \\n and \\t.';
  if (/^["[{]/.test(rest) && /["\]}\w]/.test(previous)) return 'A comma or a colon is probably missing before this.';
  if (/^[A-Za-z_]/.test(rest)) return 'Put double quotes around text. Only true, false and null go without.';
  return 'Check the punctuation here.';
}

/** Says where text that JSON.parse refused goes wrong, without quoting any of it. */
export function explainSyntaxError(text: string): string {
  const offset = errorOffset(text);
  return `Not JSON at ${positionOf(text, offset)}. ${likelyCause(text.slice(0, offset), text.slice(offset))}`;
}
