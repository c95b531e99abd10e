import type { Agent } from './agent.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';

/** By the values of the input `agent`. */
export const AGENTS = { 'claude-code': claudeCode, codex, gemini, opencode } satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;
