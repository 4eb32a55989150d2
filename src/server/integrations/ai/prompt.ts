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
  signal?: AbortSignal;
  /** Told of every call that was charged for, whether or not its answer was of use. */
  onUsage?: (usage: Usage) => void | Promise<void>;
}

export interface Usage {
  provider: string;
  model: string;
  inputTokens: number;
  outputTokens: number;
  /** Only OpenRouter states one. */
  costUsd?: number;
}

export interface Answer {
  /** Free of reasoning, but not of other wrapping. */
  text: string;
  /** False when it was cut off, even with a higher cap. */
  whole: boolean;
}

/** No answer. Its message completes "The AI model ...", and holds no secret. */
export class ModelDown extends Error {}

/** The model works, but not for this request: asking again or elsewhere is of no use. */
export class ModelRefused extends ModelDown {}
