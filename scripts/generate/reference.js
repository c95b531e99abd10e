import { RUNNER_DEFAULTS } from './action.js';

const number = (value) => value.toLocaleString('en-US');

function limitRows(limits) {
  const rows = {
    fileBytes: (bytes) => ['One file', `${bytes / 1e6} MB`, 'It is left out and named.'],
    changedFiles: (files) => ['Changed files in a snapshot', number(files), 'The largest group is left out and named.'],
    totalBytes: (bytes) => ['Changed bytes in a snapshot', `${bytes / 1e6} MB`, 'The same.'],
    namedOmissions: (paths) => ['Omissions named in a manifest', number(paths), 'The rest are counted.'],
    manifestBytes: (bytes) => ['Manifest size', `${bytes / 1e6} MB`, 'The checkpoint is `malformed`.'],
    manifestDepth: (levels) => ['Manifest depth', `${levels} levels`, 'The same.'],
    commentCharacters: (length) => ['Notice', `${number(length)} characters`, 'Lists are cut, and say by how much.'],
    briefingBytes: (bytes) => ["Briefing, beyond the issue's text", `${bytes / 1000} kB`, 'The same.'],
    briefingOutputBytes: (bytes) => [
      'The `briefing` output',
      `${bytes / 1000} kB`,
      'It is cut, and points to the file.',
    ],
    verifyOutputBytes: (bytes) => ['Output of `verify` that is passed on', `${bytes / 1000} kB`, 'The end is kept.'],
    referencePieces: (pieces) => ['Pieces of reference in a checkpoint', number(pieces), 'The oldest are dropped.'],
    referenceBytes: (bytes) => ['Their patches together', `${bytes / 1e6} MB`, 'A piece is named, and has no patch.'],
    keptCommits: (commits) => [
      'Commits kept',
      number(commits),
      'The work comes back as edits, or is `history-lost` if it merged another branch.',
    ],
    journalBytes: (bytes) => [
      'Journal',
      `${bytes / 1000} kB`,
      'New records are refused. A resume drops the oldest notes until half is free.',
    ],
    noteCharacters: (length) => ['One note', `${number(length)} characters`, 'It is refused.'],
    evidenceCharacters: (length) => ['Evidence or a reason', `one line of ${length} characters`, 'It is refused.'],
    keptDependencyDays: (days) => ['Age of kept dependencies', `${days} days`, 'They are dropped.'],
    keptDependencySets: (sets) => ['Issues with kept dependencies', number(sets), 'The oldest are dropped.'],
  };
  return Object.entries(limits).map(([name, value]) => rows[name](value));
}

export function referencePage({ INPUTS, OUTPUTS, LIMITS, OMISSIONS, table }) {
  const inputs = Object.entries(INPUTS).map(([name, input]) => {
    const value = RUNNER_DEFAULTS[name] ?? input.default;
    return [`\`${name}\``, value ? `\`${value}\`` : '', input.meaning];
  });
  const outputs = Object.entries(OUTPUTS).map(([name, meaning]) => [`\`${name}\``, meaning]);
  const omissions = Object.entries(OMISSIONS).map(([name, { work, why }]) => [`\`${name}\``, why, work ? 'yes' : 'no']);
  return `# Reference

## Inputs

${table(['Input', 'Default', 'Meaning'], inputs)}

Values may be in any letter case, and an empty one means the default. Durations are written as \`45m\`, \`45 min\`,
\`1h30m\`, \`1.5h\`, \`2700s\`, \`3 days\` or \`PT45M\`; a bare \`45\` is refused. The labels \`<name>:restart\` and
\`<name>:resume\` act once as \`resume: never\` and \`resume: force\`, and are then removed.

## Outputs

${table(['Output', 'Meaning'], outputs)}

The start step also puts \`checkpoint\` on \`PATH\`, and sets \`CHECKPOINT_BRIEFING\` and \`CHECKPOINT_PASS\`, the folder
that holds the pass's state.

## Permissions

${table(
  ['Permission', 'For', 'Without it'],
  [
    [
      '`contents: write`',
      'Saving and deleting checkpoints; resolving threads',
      'Nothing is saved, and the start says so.',
    ],
    ['`issues: write`', 'The notice and labels', 'The notice is only in the job summary.'],
    [
      '`pull-requests: write`',
      'Passes on pull requests; seeing work published (`read` is enough for that)',
      'Work on a pull request counts as not published, and no checkpoint is deleted.',
    ],
    ['`statuses: write`', 'Marking half-pushed heads; the guard needs `read`', 'No head is marked.'],
    [
      '`actions: read`',
      '`pass-running`; `continue` needs `write`',
      'A pass that is still running counts as interrupted.',
    ],
  ],
)}

## Limits

${table(['What', 'Limit', 'Past it'], limitRows(LIMITS))}

## What a snapshot leaves out

A file that is left out keeps its last saved version. Each omission is named in the notice and the next briefing. Where
it counts as missing work, the checkpoint is reported as partial until a pass writes that path again. Files that git
ignores are not saved and not named.

${table(['Reason', 'The path is or holds', 'Counts as missing work'], omissions)}
`;
}
