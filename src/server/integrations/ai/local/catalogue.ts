import { join, resolve } from 'node:path';
import type { Language } from '../../../../domain/brand/brand.ts';
import { GB } from '../../../../domain/site/ai-providers.ts';

// The context and the runtime, beside the weights.
const OVERHEAD_BYTES = 0.9 * GB;

export interface BuiltInModel {
  /** What `AI_MODEL` calls it. */
  id: string;
  name: string;
  note: string;
  repository: string;
  file: string;
  /** Approximate, for display. The hub states the exact size and the checksum. */
  bytes: number;
  memoryBytes: number;
  /** None of these has been judged on Kiswahili by a speaker, so none is trusted with it. */
  languages: Language[];
}

/** The first is the default. All are under the Apache 2.0 licence. */
export const BUILT_IN_MODELS: [BuiltInModel, ...BuiltInModel[]] = [
  {
    id: 'gemma-4-e2b',
    name: 'Gemma 4 E2B',
    note: 'Should write best for its speed, going by others’ tests.',
    repository: 'unsloth/gemma-4-E2B-it-GGUF',
    file: 'gemma-4-E2B-it-Q4_K_M.gguf',
    bytes: 3.11 * GB,
    memoryBytes: 4.4 * GB,
    languages: ['en'],
  },
  {
    id: 'smollm3-3b',
    name: 'SmolLM3 3B',
    note: 'The smallest, and the only one tried with Chapisha.',
    repository: 'unsloth/SmolLM3-3B-GGUF',
    file: 'SmolLM3-3B-Q4_0.gguf',
    bytes: 1.81 * GB,
    memoryBytes: 2.7 * GB,
    languages: ['en'],
  },
  {
    id: 'qwen3.5-4b',
    name: 'Qwen3.5 4B',
    note: 'Natural but wordy, at about half the speed.',
    repository: 'unsloth/Qwen3.5-4B-GGUF',
    file: 'Qwen3.5-4B-Q4_K_M.gguf',
    bytes: 2.74 * GB,
    memoryBytes: 3.9 * GB,
    languages: ['en'],
  },
];

export const builtInModel = (id: string) => BUILT_IN_MODELS.find((model) => model.id === id);

export const modelsFolder = (dataDir: string) => join(dataDir, 'models');

/** Where the file of a listed model is kept. Any other name is itself a path. */
export function modelPath(dataDir: string, idOrPath: string): string {
  const listed = builtInModel(idOrPath);
  return listed ? join(modelsFolder(dataDir), listed.file) : resolve(idOrPath);
}

/** For a file of this size, listed or not. */
export const memoryNeed = (listed: BuiltInModel | undefined, fileBytes: number) =>
  fileBytes + (listed ? listed.memoryBytes - listed.bytes : OVERHEAD_BYTES);
