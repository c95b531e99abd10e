export function reasonsPage({ REASONS, STOPS, GATE_REASONS, GUARD_REASONS, THREAD_RESULTS, table }) {
  const verdictOf = (reason) => {
    if (reason === 'safe' || reason === 'forced') return 'resume';
    return STOPS.includes(reason) ? 'stop' : 'clean';
  };
  const verdicts = Object.entries(REASONS).map(([reason, { happened }]) => [
    `\`${reason}\``,
    `\`${verdictOf(reason)}\``,
    happened,
  ]);
  const rows = (meanings) => Object.entries(meanings).map(([reason, meaning]) => [`\`${reason}\``, meaning]);
  return `# Reason codes

## The start's verdict

The checks are made in this order, and the reason is the first that does not hold. A check that cannot be made gives
\`evaluation-failed\`, and the notice says which. \`stop\` fails the step. After \`clean\`, the refused checkpoint stays on
the remote, and the notice gives the git commands that recover it. Labels are shown for the default \`name\`.

${table(['Reason', 'Verdict', 'What happened'], verdicts)}

## The gate

Any reason but \`complete\` fails the step. The reason is the first row that applies.

${table(['Reason', 'Meaning and remedy'], rows(GATE_REASONS))}

## The guard

${table(['Reason', 'Meaning and remedy'], rows(GUARD_REASONS))}

## Review threads

The notice gives one of these results for each thread.

${Object.values(THREAD_RESULTS)
  .map((result) => `- ${result}`)
  .join('\n')}
`;
}
