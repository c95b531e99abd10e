import { badInput } from './problem.ts';

/** What a pass works on. */
export interface Subject {
  kind: 'issue' | 'pr';
  number: number;
}

export interface IssueReference {
  number: number;
  kind?: Subject['kind'];
  repository?: string;
}

const FORMS = [
  /^(?:(?:issue|pr|gh)[ -]?)?#? ?(?<number>\d+)$/i,
  /^(?<repository>[\w.-]+\/[\w.-]+)#(?<number>\d+)$/,
  /^(?:https?:\/\/)?[^\s/]+\/(?:[^\s/]+\/)*?(?<repository>[\w.-]+\/[\w.-]+)\/(?<path>issues|pulls?)\/(?<number>\d+)(?:[/?#]\S*)?$/i,
];

export function parseIssueReference(typed: string): IssueReference {
  const text = typed.trim();
  const found = text.length > 500 ? undefined : FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  const number = Number(found?.number);
  if (!found || number < 1 || number >= 2 ** 31) throw badInput('Write the number, as 7 or #7, or its URL.');
  return {
    number,
    ...(found.path && { kind: found.path.toLowerCase() === 'issues' ? 'issue' : 'pr' }),
    ...(found.repository && { repository: found.repository }),
  };
}

export const subjectNoun = ({ kind }: Subject): string => (kind === 'pr' ? 'pull request' : 'issue');
