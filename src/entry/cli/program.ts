import { Argument, Command, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { NOTE_KINDS } from '../../core/note-kinds.ts';
import { EXIT_CODES } from '../../core/problem.ts';
import { collect, GATE_INPUTS, START_INPUTS, VERDICT_INPUTS, withInputs, withJson, withShellFlags } from './flags.ts';
import { services } from './terminal.ts';

/** A command's code is loaded only when it runs, which keeps the ones that an agent calls often quick. */
function lazily<Name extends string>(
  load: () => Promise<Record<Name, (...args: never[]) => Promise<void> | void>>,
  name: Name,
) {
  return async (...args: unknown[]): Promise<void> => (await load())[name](...(args as never[]));
}

const pass = () => import('./commands/pass.ts');
const journal = () => import('./commands/journal.ts');
const effects = () => import('./commands/effects.ts');
const maintain = () => import('./commands/maintain.ts');

function define(program: Command, name: string, description: string, ...examples: string[]): Command {
  const lines = examples.map((example) => `  checkpoint ${name} ${example}`.trimEnd());
  return program
    .command(name)
    .description(description)
    .addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}

function addPassCommands(program: Command): void {
  program.commandsGroup('A pass:');
  const run = define(
    program,
    'run',
    'Run the agent until it ends or its deadline comes, and save. Outside a started pass: start, agent, gate and finish.',
    `-- sh -c 'my-agent < "$CHECKPOINT_BRIEFING"'`,
    `--issue 7 --task task.md --budget 45m --verify 'npm test' -- sh -c 'my-agent < "$CHECKPOINT_BRIEFING"'`,
  );
  withShellFlags(withInputs(run, [...START_INPUTS, ...GATE_INPUTS]))
    .argument('<agent...>', 'The agent and its arguments, after `--`.')
    .passThroughOptions()
    .action(lazily(pass, 'run'));

  const start = define(
    program,
    'start',
    'Judge the checkpoint, restore it or not, and begin saving.',
    '--issue 7 --budget 45m',
  );
  withJson(withShellFlags(withInputs(start, START_INPUTS))).action(lazily(pass, 'start'));
  const gate = define(
    program,
    'gate',
    'Fail unless this pass is complete. If it is, seal its work.',
    "--verify 'npm test' && ./publish.sh",
  );
  withJson(withInputs(gate, [...GATE_INPUTS, 'outcome', 'path'])).action(lazily(pass, 'gate'));
  const finish = define(
    program,
    'finish',
    'End a pass that `start` began: save it, or see it published, and report.',
    '--outcome failure',
  );
  withJson(withInputs(finish, ['outcome', 'path'])).action(lazily(pass, 'finish'));
}

function addAgentCommands(program: Command): void {
  program.commandsGroup('For the agent:');
  define(
    program,
    'done',
    'Claim that the task is finished.',
    '',
    '--thread PRRT_abc --tests-changed "the feature was removed"',
  )
    .option('--thread <id>', 'A review thread that this pass fixed. Repeatable.', collect)
    .option('--tests-changed <reason>', 'Why a test was deleted or skipped.')
    .action(lazily(journal, 'done'));
  define(program, 'save', 'Save now.', '').action(lazily(pass, 'save'));
  define(
    program,
    'hold',
    'Save, then mark snapshots as unsettled until the command ends by itself.',
    "-- sh -c 'git stash -u && { npm test; status=$?; git stash pop; exit $status; }'",
    '--release',
  )
    .argument('[command...]', 'The command and its arguments, after `--`.')
    .option('--release', 'End the holds of commands that were killed, once the files are right again.')
    .passThroughOptions()
    .action(lazily(pass, 'hold'));
  define(
    program,
    'note',
    'Tell the next pass something. Prints the id of the note.',
    '--kind hypothesis "The cache is stale"',
    '--retract n-1a2b3c4d "It is not"',
  )
    .argument('[text...]', 'The note, or why it is retracted.')
    .addOption(new Option('--kind <kind>', 'What kind of note it is.').choices(NOTE_KINDS).default('observation'))
    .option('--because <reason>', 'Why a decision was made, in one line.')
    .option('--evidence <text>', 'Where it can be checked, in one line.')
    .option('--retract <id>', 'Withdraw a note.')
    .action(lazily(journal, 'note'));

  const tracked = (name: 'task' | 'effect', description: string, events: string[], ...examples: string[]): void => {
    define(program, name, description, ...examples)
      .addArgument(new Argument('<event>', 'What happened.').choices(events))
      .argument('<id>', 'A name that you choose.')
      .argument('[text...]', 'A description or a reason, in one line.')
      .option('--reason <text>', 'The same, as a flag.')
      .option('--evidence <text>', 'Where it can be checked, in one line.')
      .action(name === 'task' ? lazily(journal, name) : lazily(effects, name));
  };
  tracked(
    'task',
    'Track a step, so that no pass does it twice.',
    ['start', 'done', 'fail', 'retry', 'drop'],
    'start parser "Rewrite the parser"',
    'drop parser "Not needed after all"',
  );
  tracked(
    'effect',
    'Track a change to the outside world.',
    ['begin', 'done', 'abandon'],
    'begin release "Publish 2.0"',
    'done release',
  );
  define(program, 'approval', "Ask for a maintainer's approval of a file, as it is now.", 'request docs/plan.md')
    .addArgument(new Argument('<action>', 'Only a maintainer can approve.').choices(['request']))
    .argument('<file>', 'A file in the checkout.')
    .action(lazily(effects, 'approval'));
  withJson(
    define(program, 'status', 'Show the time left, the last save, the journal and what to do next.', '--json'),
  ).action(lazily(journal, 'status'));
}

function addMaintainerCommands(program: Command): void {
  program.commandsGroup('For maintainers:');
  withJson(withInputs(define(program, 'list', 'List the checkpoints on the remote.', ''), ['path', 'token'])).action(
    lazily(maintain, 'list'),
  );
  const inspect = define(
    program,
    'inspect',
    'Show the verdict that a dispatch would get now, check by check. Changes nothing.',
    '7',
    '7 --task task.md',
  );
  withJson(withShellFlags(withInputs(inspect, VERDICT_INPUTS)))
    .argument('<issue>', 'Issue or pull request.')
    .action(lazily(maintain, 'inspect'));
  const restore = define(
    program,
    'restore',
    "Put a checkpoint's work into this checkout as uncommitted changes.",
    '7',
    'agent/issue-7-checkpoint-123-1',
  );
  withJson(withInputs(restore, ['name', 'target', 'path', 'token']))
    .argument('<issue-or-branch>', "An issue, for its newest checkpoint, or a checkpoint's branch.")
    .action(lazily(maintain, 'restore'));
  withJson(
    define(
      program,
      'validate',
      'Check an OpenCheckpoint 0.1 document. Valid does not mean safe to resume.',
      'task.ocp.json --parent earlier.ocp.json',
    ),
  )
    .argument('<file>', 'The document.')
    .option('--parent <file>', 'The document that it derives from.')
    .action(lazily(() => import('./commands/validate.ts'), 'validate'));
}

export function createProgram(): Command {
  const exitCodes = Object.values(EXIT_CODES).map(({ code, meaning }) => `  ${String(code).padEnd(4)} ${meaning}`);
  const program = new Command('checkpoint')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help for the usage and examples.')
    .configureOutput({
      writeErr: (text) => {
        services.log.progress(text.trimEnd());
      },
    })
    .addHelpText(
      'after',
      `\nExamples:\n  checkpoint run --issue 7 --task task.md --budget 45m -- ./agent.sh\n  checkpoint inspect 7\n\nExit codes:\n${exitCodes.join('\n')}`,
    );
  addPassCommands(program);
  addAgentCommands(program);
  addMaintainerCommands(program);
  return program;
}
