import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type InputName, parseInput } from '../core/inputs.ts';
import type { GatePolicy } from '../rules/gate.ts';
import { passAround, passesBeside } from '../system/state-folder.ts';
import { variable } from './forge-address.ts';

/** The pass of the checkout at `path`. From outside any checkout, the job's pass if it has only one. */
export function findPass(path = '.'): string | undefined {
  const named = variable('CHECKPOINT_PASS');
  return passAround(path, named) ?? (named && passesBeside(named) <= 1 ? named : undefined);
}

/** The same, but a second checkout never passes on the work of the first. */
export function findGatedPass(path = '.'): string | undefined {
  const isAnother = existsSync(join(path, '.git')) && resolve(path) !== resolve(variable('GITHUB_WORKSPACE') ?? '.');
  return isAnother ? passAround(path, variable('CHECKPOINT_PASS')) : findPass(path);
}

export const GATE_INPUTS = ['verify', 'require-claim', 'require-new-work'] as const;

/** The gate's settings that were given here. The rest are as the start had them. */
export function gatePolicy(read: (name: InputName) => string | undefined): Partial<GatePolicy> {
  return Object.fromEntries(
    GATE_INPUTS.filter((name) => read(name)?.trim()).map((name) => [name, parseInput(name, read(name))]),
  );
}
