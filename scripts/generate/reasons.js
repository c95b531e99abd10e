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

A reason code says why a step decided as it did. It is in the step's \`reason\` output and in the log.
[Troubleshooting](troubleshooting.md) goes by what you see instead.

## The start's verdict

The start step decides on one of three verdicts:

- \`resume\`: the saved work is put back, and the agent goes on from it.
- \`clean\`: the agent starts fresh. Any saved work stays on the remote.
- \`stop\`: the step fails, and the agent does not run.

It checks the rows from the top, and the first that applies is the reason. If a check cannot be made, the reason is
\`evaluation-failed\`. With \`on-refusal: stop\`, a refusal of saved work gives \`stop\` in place of \`clean\`.
[Resuming](resuming.md#why-a-pass-starts-fresh) says which refusals a comment can overrule.

${table(['Reason', 'Verdict', 'What happened'], verdicts)}

## The gate

[The gate](concepts.md#the-gate) checks that the work is complete. Any reason but \`complete\` fails the step. The first
row that applies is the reason.

${table(['Reason', 'What happened, and what to do'], rows(GATE_REASONS))}

## The guard

[The guard](security.md#the-guard) checks that a pull request holds no partial work. Any reason but \`passed\` fails it.

${table(['Reason', 'What happened, and what to do'], rows(GUARD_REASONS))}

## Review threads

After a pass on a pull request, the notice gives one of these results for each
[review thread](concepts.md#passes-on-a-pull-request).

${Object.values(THREAD_RESULTS)
  .map((result) => `- ${result}`)
  .join('\n')}
`;
}
