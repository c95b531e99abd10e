import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const toolkit = { group: ['@actions/*'], message: 'Only src/entry knows the Actions toolkit.' };
const api = { group: ['@octokit/*'], message: 'Only src/github calls the API.' };
const spawning = {
  group: ['node:child_process', 'cross-spawn'],
  message: 'Only src/git and src/state start programs.',
};
const io = { regex: '^node:(?!crypto$)', message: 'This layer does no I/O.' };
const layers = (...names) => ({ group: names.map((name) => `**/${name}/*`), message: 'Imports point one way.' });
const upward = layers('entry', 'pass');
const pure = [toolkit, api, spawning, io, upward, layers('state', 'git', 'github', 'secrets')];

const forbidden = {
  entry: [api, spawning, layers('git')],
  pass: [toolkit, api, spawning, layers('entry')],
  git: [toolkit, api, upward, layers('github', 'report')],
  github: [toolkit, spawning, upward, layers('git', 'report')],
  state: [toolkit, api, upward, layers('github')],
  secrets: [toolkit, api, spawning, upward, layers('git', 'github', 'state')],
  rules: [...pure, layers('report')],
  checkpoint: [...pure, layers('report')],
  report: pure,
};

export default defineConfig(
  { ignores: ['dist/', '.rig/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  Object.entries(forbidden).map(([layer, patterns]) => ({
    files: [`src/${layer}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  })),
  {
    files: ['src/{rules,checkpoint,report}/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', 'process', 'fetch', 'console'] },
  },
);
