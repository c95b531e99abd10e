export const NOTE_KINDS = ['observation', 'decision', 'hypothesis', 'question', 'constraint', 'next'] as const;
