// What the recorded checkpoints need in order to be opened.
import { join } from 'node:path';
import { bech32 } from '@scure/base';

/** It guards nothing, and is the same in every run, as a fixture never changes. */
export const FIXTURE_KEY = bech32.encodeFromBytes('AGE-SECRET-KEY-', new Uint8Array(32).fill(7)).toUpperCase();
export const FIXTURE_INPUTS = { 'keep-commits': true, agent: 'claude-code', 'encryption-key': FIXTURE_KEY };

export const SESSION_ID = '00000000-0000-4000-8000-000000000007';
export const sessionFile = ({ env, workspace }, id = SESSION_ID) =>
  join(env.HOME, '.claude/projects', workspace.replace(/[^a-z\d]/gi, '-'), `${id}.jsonl`);
