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
    rows[0] && table(['Argument or flag', 'Meaning'], rows),
    inputs[0] && `As the [inputs](reference.md#inputs) of the same name: ${inputs.join(', ')}.`,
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

In a workflow, the start step puts \`checkpoint\` on \`PATH\`. Elsewhere, install it with \`npm install --global\` and this
repository's git URL, or the file that \`npm pack\` makes.

With \`--task FILE\` the command needs only a checkout whose \`origin\` it can push to with your own credentials, and
prints its notices. The file's first line is the title. It may be UTF-8, or UTF-16 with a byte-order mark. Without
\`--task\`, set \`GITHUB_TOKEN\` or \`GH_TOKEN\`, and for a server other than github.com \`GITHUB_SERVER_URL\` and
\`GITHUB_API_URL\`. Results go to standard output and progress to standard error. \`NO_COLOR\` turns colour off.

${groups.join('\n\n')}

## Exit codes

\`run\` and \`hold\` otherwise exit as their program did.

${table(['Code', 'Meaning'], exits)}
`;
}
