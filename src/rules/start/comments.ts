export interface Comment {
  id: number;
  author: string;
  byBot: boolean;
  /** The forge shows a role in the repository. It hides private membership, so this only says whom to ask about first. */
  mayBeMaintainer: boolean;
  body: string;
  createdAt: number;
}

/** `byMaintainer` is a person's own word, with write permission. */
export type WeighedComment = Comment & { byMaintainer: boolean };

/** The lines that are neither in a code block nor quoted. */
function ownLines(body: string): string[] {
  let fence: string | undefined;
  return body.split(/\r\n?|\n/).filter((line) => {
    const [, run, rest] = /^\s*(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    fence = fence && run?.startsWith(fence) && !rest?.trim() ? undefined : (fence ?? run);
    return !fence && !/^\s*>/.test(line);
  });
}

/** Pipelines mark what they post with a hidden comment, and may post from a person's account. */
export const isFromProgram = ({ byBot, body }: Pick<Comment, 'byBot' | 'body'>): boolean =>
  byBot || ownLines(body).some((line) => line.replace(/`[^`]*`/g, '').includes('<!--'));

/** Commands count only on a line of their own, outside quotes, code blocks and hidden comments. */
export function commandsIn(body: string): { verb: string; rest: string }[] {
  return ownLines(body.replace(/<!--[^]*?(-->|$)/g, '.')).flatMap((line) => {
    const match = /^ {0,3}\/checkpoint(?:\s+(\S+)(.*)|\s*)$/i.exec(line.replaceAll('\u200b', ''));
    if (!match) return [];
    const [, verb = '', rest = ''] = match;
    return { verb: verb.toLowerCase().replace(/[.!]$/, ''), rest: rest.trim().replace(/^[`"'“‘](.*)[`"'”’]$/, '$1') };
  });
}

/** Whether a workflow that starts on orders would start on this comment. */
export const looksLikeOrder = (body: string): boolean =>
  /^\s*\/checkpoint\b/i.test(body) || commandsIn(body).length > 0;
