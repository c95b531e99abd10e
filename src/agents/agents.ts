import type { Agent } from './agent.ts';
import { claudeCode } from './programs/claude-code.ts';
import { codex } from './programs/codex.ts';
import { gemini } from './programs/gemini.ts';
import { opencode } from './programs/opencode.ts';

/** By the values of the input `agent`. */
export const AGENTS = { 'claude-code': claudeCode, codex, gemini, opencode } satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;
