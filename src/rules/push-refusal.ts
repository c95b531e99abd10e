import { code } from '../core/quote.ts';

export type PushRefusal =
  | { kind: 'moved' | 'workflow' | 'orphaned-base' }
  | { kind: 'transient' }
  | { kind: 'files'; paths: string[] }
  | { kind: 'barred'; advice: string };

const captures = (text: string, pattern: RegExp): string[] => [
  ...new Set([...text.matchAll(pattern)].flatMap((match) => match[1]?.trim() ?? [])),
];

const BARRED: [RegExp, (output: string, branches: string) => string][] = [
  [
    /GH013|repository rule violations/i,
    (output, branches) =>
      `a ruleset forbids the push (${code(captures(output, /^remote: +- (.+)$/gm).join(' '))}). ` +
      `Exclude ${branches} from that ruleset, or let the token bypass it`,
  ],
  [
    /GH006|protected branch/i,
    (_, branches) => `branch protection forbids the push. Change the rule so that it does not match ${branches}`,
  ],
  [
    /returned error: 401|Authentication failed|Invalid username or|could not read (Username|Password)|Permission denied \(/i,
    () => 'the remote does not accept the credentials. A token may have expired: App tokens last one hour',
  ],
  [
    /returned error: 40[34]|Permission to .* denied|Write access .* not granted|Repository not found|repository .* not found/i,
    () => 'the token may not push to this repository. Give the job `contents: write`',
  ],
  [/does not appear to be a git repository/, () => 'the remote is not a git repository. Check the URL of `origin`'],
  [
    /hook declined/i,
    (output, branches) =>
      `the server declined the push (${code(captures(output, /^remote: (?!\w+ \w+: +\d)(.+)$/gm).join(' '), 300)}). Allow ${branches} there`,
  ],
];

/** Tells apart what git printed for a failed push. `branches` is the pattern that a rule would have to allow. */
export function classifyRefusal(output: string, branches: string): PushRefusal {
  if (/Unable to determine if workflow can be created or updated/.test(output)) return { kind: 'transient' };
  if (/refusing to allow .{1,40} to create or update workflow/.test(output)) return { kind: 'workflow' };
  if (/GH001|GH009|Push cannot contain secrets/i.test(output)) {
    const paths = [
      ...captures(output, /File (.+) is [\d.]+ [MG]B; this exceeds/g),
      ...captures(output, /^remote: +path: (.+):\d+ *$/gm),
    ];
    if (paths.length > 0) return { kind: 'files', paths };
    return {
      kind: 'barred',
      advice: 'the remote refused a secret or a large file without naming it. Add it to `exclude`',
    };
  }
  if (/\[rejected\].*\((fetch first|non-fast-forward|stale info)\)/.test(output)) return { kind: 'moved' };
  if (/shallow update not allowed/.test(output)) return { kind: 'orphaned-base' };
  const advise = BARRED.find(([pattern]) => pattern.test(output))?.[1];
  return advise ? { kind: 'barred', advice: advise(output, code(branches)) } : { kind: 'transient' };
}
