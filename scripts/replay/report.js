const MOST_DETAILS = 4;

const share = (part, whole) => `${part} of ${whole}${whole > 0 ? ` (${((100 * part) / whole).toFixed(1)}%)` : ''}`;
// A repository's text must not steer the terminal.
const plain = (text) => text.replace(/\p{Cc}/gu, ' ').slice(0, 200);

function listed(commits, detailsOf) {
  return commits.flatMap((commit) => {
    const details = detailsOf(commit);
    const more = details.length > MOST_DETAILS ? [`and ${details.length - MOST_DETAILS} more`] : [];
    const lines = [...details.slice(0, MOST_DETAILS), ...more].map((line) => `      ${plain(line)}`);
    return [`  ${commit.id.slice(0, 10)} ${plain(commit.subject)}`, ...lines];
  });
}

export function report({ commits: all, plants, sampled }) {
  const commits = all.filter(({ incomplete }) => !incomplete);
  const total = commits.length;
  const partial = commits.filter(({ omissions }) => omissions.length > 0);
  const closed = commits.filter((commit) => commit.closed);
  const unchecked = commits.filter(({ review }) => review.unchecked.length > 0);
  const configured = commits.filter(({ review }) => review.runnerConfig.length > 0);
  const disagreeing = sampled.filter(({ disagreement }) => disagreement);
  return [
    `Replayed ${total} commits, from ${all.at(-1).id.slice(0, 10)} to ${all[0].id.slice(0, 10)}.`,
    ...(all.length > total
      ? [`Left out ${all.length - total} more, whose files this copy of the repository lacks.`]
      : []),
    `\nCome back whole: ${share(total - partial.length, total)}`,
    ...listed(partial, ({ omissions }) => omissions.map(({ path, reason }) => `${path} (${reason})`)),
    `\nClose the gate: ${share(closed.length, total)}. Whether rightly is for a reader to judge.`,
    ...[...new Set(closed.map((commit) => commit.closed.reason))].flatMap((reason) => {
      const these = closed.filter((commit) => commit.closed.reason === reason);
      return [` ${reason}: ${these.length}`, ...listed(these, (commit) => commit.closed.details)];
    }),
    `\nHave a test file that did not parse: ${share(unchecked.length, total)}`,
    ...[...new Set(unchecked.flatMap(({ review }) => review.unchecked))].map((path) => `  ${plain(path)}`),
    `Change which tests a runner picks: ${share(configured.length, total)}`,
    '\nPlanted weakenings caught:',
    ...plants.flatMap(({ kind, tried, missed, broken }) => [
      `  ${kind}: ${share(tried - missed.length, tried)}${broken > 0 ? `; ${broken} more broke the syntax and were dropped` : ''}`,
      ...missed.map(({ id, path, test }) => `      missed ${id.slice(0, 10)} ${plain(`${path}: ${test}`)}`),
    ]),
    ...(sampled.length > 0
      ? [`\nThe built dist did the same: ${share(sampled.length - disagreeing.length, sampled.length)}`]
      : []),
    ...listed(disagreeing, ({ disagreement }) => [disagreement]),
    '\nExercised: the rules for dependencies, credentials files, size and secrets; conflict markers, `empty-diff` and the test check.',
    'Exercised only by --end-to-end: reading a workspace (ignore rules, filters, submodules), pushing, resuming, the rest of the gate.',
  ].join('\n');
}
