import type { ProviderName } from '../../../domain/site/ai-providers.ts';

export const DEFAULT_MAX_TOKENS = 1000;

export interface Prompt {
  system: string;
  user: string;
  /**
   * Asks for JSON: one object, every property required, `additionalProperties: false`. Some providers
   * ignore it, so describe the shape in the prompt as well and check the answer.
   */
  schema?: { name: string; schema: Record<string, unknown> };
  /** The longest answer wanted. Room for hidden reasoning is added to it. */
  maxTokens?: number;
  /** JPEGs. They are left out for a model that does not see. */
  images?: Buffer[];
  /** Replaces the provider's, where one is sent at all. */
  temperature?: number;
  signal?: AbortSignal;
  /** Told of every call that was charged for, whether or not its answer was of use. */
  onUsage?: (usage: Usage) => void | Promise<void>;
}

export interface Usage {
  provider: ProviderName;
  model: string;
  inputTokens: number;
  outputTokens: number;
  /** Only OpenRouter states one. */
  costUsd?: number;
}

export interface Answer {
  /** Without the model's reasoning. It may still have a preamble or quotes around it. */
  text: string;
  /** False when it was cut off, even with a higher cap. */
  whole: boolean;
}

export interface Provider {
  ask: (prompt: Prompt) => Promise<Answer>;
  sees: () => boolean;
  warm?: () => void;
  /** Unless `atOnce`, the questions already asked are answered first. */
  close?: (how: { atOnce: boolean }) => Promise<void>;
}

/** No answer. Both texts complete "The AI model ...", and hold no secret. The message is for customers. */
export class ModelDown extends Error {
  /** For the operator: it may name a setting or a path. */
  readonly detail: string;

  constructor(message: string, detail = message) {
    super(message);
    this.detail = detail;
  }
}

/** The model works, but not for this request: asking again or elsewhere is of no use. */
export class ModelRefused extends ModelDown {}
