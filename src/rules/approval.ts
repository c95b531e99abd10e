export interface Comment {
  author: string;
  byBot: boolean;
  /** False when the forge shows no role in the repository. It hides private membership, so this only saves requests. */
  mayBeMaintainer: boolean;
  body: string;
  createdAt: number;
}

export interface ApprovalCommand {
  decision: 'approved' | 'rejected';
  path: string;
}

/** Commands count only on a line of their own, outside quotes, code blocks and hidden comments. */
export function approvalCommands(body: string): ApprovalCommand[] {
  let fence: string | undefined;
  const visible = body.replace(/<!--[^]*?(-->|$)/g, '.');
  return visible.split(/\r\n?|\n/).flatMap((line) => {
    const [, run, rest] = /^\s*(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    fence = fence && run?.startsWith(fence) && !rest?.trim() ? undefined : (fence ?? run);
    const match = /^ {0,3}\/checkpoint\s+(approve|reject)\s(.+)$/i.exec(line);
    if (fence || !match?.[2]) return [];
    const path = match[2]
      .replaceAll('\u200b', '')
      .trim()
      .replace(/^[`"'“‘](.*)[`"'”’]$/, '$1')
      .replace(/^\.\//, '');
    return { decision: match[1]?.toLowerCase() === 'approve' ? 'approved' : 'rejected', path } as const;
  });
}

/** A maintainer's answer to one request. It is read from the forge at every start and never stored in a checkpoint. */
export interface Decision extends ApprovalCommand {
  sha256: string;
  by: string;
}

export type ApprovalState = 'awaiting' | 'approved' | 'rejected' | 'stale' | 'withdrawn';

/** `current` is the file's digest now, if it exists. Deleting a rejected file accepts the rejection. */
export function approvalState(
  request: { path: string; sha256: string },
  current: string | undefined,
  decisions: readonly Decision[],
): ApprovalState {
  const decision = decisions.findLast(({ path, sha256 }) => path === request.path && sha256 === request.sha256);
  if (current === request.sha256) return decision?.decision ?? 'awaiting';
  return current === undefined && decision?.decision === 'rejected' ? 'withdrawn' : 'stale';
}
