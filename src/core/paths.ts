/** Every spelling that some file system takes for `.git`: other case, a short name, a stream, ignorable characters. */
function namesGitFolder(segment: string): boolean {
  const plain = segment.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, '');
  return /^(\.git|git~1)[. ]*(:|$)/i.test(plain);
}

/** Whether a relative path stays inside the working tree and out of `.git`, on any platform. */
export function isSafePath(path: string): boolean {
  return (
    path.split('/').every((segment) => segment !== '' && segment !== '.') &&
    path.split(/[/\\]/).every((segment) => segment !== '..' && !namesGitFolder(segment))
  );
}

export const isWithin = (path: string, folder: string): boolean => path === folder || path.startsWith(`${folder}/`);

/** `a/b/c` gives `a` and `a/b`. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

export const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
