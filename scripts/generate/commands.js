function section(command, table, INPUTS) {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const examples = help.split('Examples:\n')[1].replace(/^ +/gm, '').trim();
  const isInput = (option) => option.name() in INPUTS;
  const own = command.options.filter((option) => !isInput(option));
  const choices = ({ argChoices }) => (argChoices ? ` One of ${argChoices.map((it) => `\`${it}\``).join(', ')}.` : '');
  const rows = [
    ...command.registeredArguments.map((it) => [`\`${it.name()}\``, it.description + choices(it)]),
    ...own.map((it) => [`\`${it.flags}\``, it.description + choices(it)]),
  ];
  const inputs = command.options.filter(isInput).map(({ long }) => `\`${long}\``);
  return [
    `### checkpoint ${command.name()}`,
    command.description(),
    `\`\`\`sh\n${examples}\n\`\`\``,
    rows.length > 0 && table(['Argument or flag', 'Meaning'], rows),
    inputs.length > 0 &&
      `These flags work like the [inputs](reference.md#inputs) of the same name: ${inputs.join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function commandsPage({ createProgram, EXIT_CODES, INPUTS, table }) {
  const { commands } = createProgram();
  const groups = [...new Set(commands.map((command) => command.helpGroup()))].map((group) => {
    const members = commands.filter((command) => command.helpGroup() === group);
    return [`## ${group.replace(/:$/, '')}`, ...members.map((it) => section(it, table, INPUTS))].join('\n\n');
  });
  const exits = Object.values(EXIT_CODES).map(({ code, meaning }) => [String(code), meaning]);
  return `# Commands

This page lists every command and flag. [How it works](concepts.md) explains the words.

In a workflow, the start step puts \`checkpoint\` on \`PATH\`. To use it anywhere else, see
[Another CI system](other-ci.md).

- Run it inside a checkout. It reaches \`origin\` with your own git credentials.
- To let it read and comment on GitHub issues, set \`GITHUB_TOKEN\` or \`GH_TOKEN\`. For a server other than github.com,
  also set \`GITHUB_SERVER_URL\` and \`GITHUB_API_URL\`.
- With \`--task FILE\`, that file stands for the issue, and notices are only printed. Its first line is the title. It may
  be UTF-8, or UTF-16 with a byte-order mark.
- Results go to standard output, and progress to standard error. \`NO_COLOR\` turns colour off.

${groups.join('\n\n')}

## Exit codes

Unless one of these applies, \`run\` and \`hold\` exit with the code of the program that they ran.

${table(['Code', 'Meaning'], exits)}
`;
}
