/** What the server and the model's process say to each other. */

export interface Question {
  system: string;
  user: string;
  schema: Record<string, unknown> | undefined;
  maxTokens: number;
  temperature: number;
}

export type ToChild = { ask: Question } | { stop: true };

export interface Generated {
  text: string;
  whole: boolean;
  inputTokens: number;
  outputTokens: number;
}

/** One for each question. A model that cannot load says so unasked, and ends. */
export type FromChild =
  | { generated: Generated }
  | { failed: 'no-runtime' | 'bad-file' | 'too-long' | 'error'; words: string };
