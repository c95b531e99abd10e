import { save as saveNow } from '../../../pass/save/saver.ts';
import { type Outcome, parseInput } from '../../../core/inputs.ts';
import { describeOmission, missingWork } from '../../../core/omissions.ts';
import { badInput } from '../../../core/problem.ts';
import { code, count, shortId } from '../../../core/quote.ts';
import { hold as holdFor, releaseHolds } from '../../../pass/agent/hold.ts';
import { runAgent } from '../../../pass/agent/run.ts';
import { joinPass, type PassContext, type Timeouts } from '../../../pass/context.ts';
import { type Finished, finish as finishPass } from '../../../pass/finish/finish.ts';
import { type GateResult, gate as runGate } from '../../../pass/gate/gate.ts';
import { type Started, start as startPass } from '../../../pass/start/start.ts';
import { openPass } from '../../../pass/state/files.ts';
import { paragraphs } from '../../../report/markdown.ts';
import { plainNotice } from '../../../report/notice.ts';
import { identify, type ProcessId } from '../../../system/processes.ts';
import { variable } from '../../forge-address.ts';
import { describeGate, gateOutputs, startOutputs } from '../../outputs.ts';
import { entryScripts, processStart } from '../../scripts.ts';
import { type Flags, flagValue, GATE_INPUTS } from '../flags.ts';
import { shellRequest } from '../locate.ts';
import { currentPass, exitWith, passFolder, print, services } from '../terminal.ts';

const { log } = services;
const join = (pace: Timeouts, path?: string): PassContext => joinPass(currentPass(path), services, pace);
const report = ({ notice, remark }: Started | Finished): string => plainNotice(paragraphs(notice, remark));
const outcomeOf = (flags: Flags): Outcome => parseInput('outcome', flagValue(flags, 'outcome')) ?? 'success';

function begin(flags: Flags, owner?: ProcessId): Promise<Started> {
  const request = shellRequest(flags);
  log.progress('Looking for saved work…');
  return startPass({ ...request, ...entryScripts(), startedAt: processStart(), owner }, services);
}

export async function start(flags: Flags): Promise<void> {
  const started = await begin(flags);
  const briefing = started.running && `The agent's briefing is in ${started.running.briefingFile}`;
  print(flags.json, startOutputs(started), paragraphs(report(started), briefing));
  if (!started.running) exitWith('stopped');
}

function judge(folder: string | undefined, flags: Flags): Promise<GateResult> {
  const given = GATE_INPUTS.filter((name) => flagValue(flags, name)?.trim());
  const policy = Object.fromEntries(given.map((name) => [name, parseInput(name, flagValue(flags, name))]));
  return runGate({ folder, policy, outcome: outcomeOf(flags) }, services);
}

export async function gate(flags: Flags): Promise<void> {
  const result = await judge(passFolder(flags.path), flags);
  if (flags.json ?? result.reason === 'complete') print(flags.json, gateOutputs(result), describeGate(result));
  if (result.reason === 'complete') return;
  log.error(describeGate(result));
  exitWith('failed');
}

export async function finish(flags: Flags): Promise<void> {
  const outcome = outcomeOf(flags);
  const context = join('steady', flags.path);
  if (context.pass.host.kind === 'workflow')
    throw badInput("This pass belongs to the action, and the action's post step finishes it.");
  log.progress('Finishing the pass…');
  const finished = await finishPass(context, outcome);
  print(flags.json, { ending: finished.ending, notice: finished.notice }, report(finished));
  if (finished.failure) throw finished.failure;
}

/** Start, agent, gate and finish. Standard output is the agent's, so the notices go to standard error. */
async function runWholePass(command: string[], flags: Flags): Promise<void> {
  const started = await begin(flags, identify(process.pid));
  log.progress(`${report(started)}\n`);
  if (!started.running) {
    exitWith('stopped');
    return;
  }
  const { folder } = started.running;
  const context = (): PassContext => joinPass(openPass(folder), services, 'steady');
  let outcome: Outcome = 'failure';
  let finished: Finished;
  try {
    const { result, exitCode } = await runAgent(context(), command);
    process.exitCode = exitCode;
    if (result.state === 'interrupted') outcome = 'cancelled';
    else if (exitCode === 0 && (await judge(folder, flags)).reason === 'complete') outcome = 'success';
    else if (exitCode === 0) exitWith('failed');
  } finally {
    finished = await finishPass(context(), outcome);
    log.progress(`\n${report(finished)}`);
  }
  if (finished.failure) throw finished.failure;
}

export async function run(command: string[], flags: Flags): Promise<void> {
  const given = Object.keys(flags).filter((name) => name !== 'path');
  const inside = variable('CHECKPOINT_PASS') !== undefined;
  if (given.length > 0 && !inside) return runWholePass(command, flags);
  if (given.length > 0)
    throw badInput(
      'A pass is already under way, and its start fixed the settings. Use `checkpoint run -- AGENT` alone.',
    );
  process.exitCode = (await runAgent(join('steady', flags.path), command)).exitCode;
}

export async function save(): Promise<void> {
  const context = join('steady');
  log.progress('Saving…');
  const snapshot = await saveNow(context, 'command');
  if (!snapshot) {
    log.info(
      context.pass.pull?.fork
        ? "Not saved: a fork's pull request cannot be checkpointed."
        : 'There is nothing to save.',
    );
    return;
  }
  const { branch, commit, changes, omissions, settled } = snapshot;
  const what = `${missingWork(omissions).length > 0 ? 'part of the work, ' : ''}${count(changes.length, 'file')}`;
  log.info(`Saved ${what} to ${code(branch)} at ${code(shortId(commit))}${settled ? '' : ', as unsettled'}.`);
  for (const omission of omissions.slice(0, 50)) log.warn(`Left out ${describeOmission(omission)}.`);
}

export async function hold(command: string[], flags: { release?: boolean }): Promise<void> {
  if ((flags.release ?? false) === command.length > 0)
    throw badInput('Give either a command after `--`, or `--release`.');
  if (flags.release) log.info(`Released ${count(releaseHolds(join('steady')), 'hold')}.`);
  else process.exitCode = await holdFor(join('steady'), command);
}
