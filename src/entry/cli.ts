#!/usr/bin/env node
import { CommanderError } from 'commander';
import { describeFailure, hasCode, Problem } from '../core/problem.ts';
import { createProgram } from './cli/program.ts';
import { exitWith, services } from './cli/terminal.ts';
import { runProcess } from './process.ts';

// A reader such as `head` may leave early, which is no reason to stop saving.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (!hasCode(error, 'EPIPE')) throw error;
  });
}

runProcess(async () => {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      exitWith(error.exitCode === 0 ? 'ok' : 'usage');
    } else {
      services.log.error(describeFailure(error));
      exitWith(error instanceof Problem ? error.exit : 'failed');
    }
  }
});
