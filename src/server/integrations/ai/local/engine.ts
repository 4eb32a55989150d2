import { LlamaGrammarEvaluationState, type Llama, type Token } from 'node-llama-cpp';
import { chatFormat } from './chat-format.ts';
import { compactGrammar } from './grammar.ts';
import { usableCores } from './machine.ts';
import type { FromChild, Question } from './messages.ts';

const CONTEXT_TOKENS = 4096;
const LEAST_ANSWER_TOKENS = 64;
// A prompt is read this much at a time, so that a stop is noticed within a second or two.
const BATCH_TOKENS = 128;

export type Engine = (question: Question, signal: AbortSignal) => Promise<FromChild>;

/** Loads the model. It answers one question at a time. */
export async function openEngine(llama: Llama, modelPath: string): Promise<Engine> {
  // A CPU repacks the weights, so mapping the file would hold them twice, and loads more slowly.
  const model = await llama.loadModel({ modelPath, useMmap: llama.gpu !== false });
  const context = await model.createContext({
    contextSize: CONTEXT_TOKENS,
    batchSize: BATCH_TOKENS,
    threads: Math.min(usableCores(), llama.cpuMathCores),
    flashAttention: true,
    // Otherwise a model with a sliding window, such as Gemma, cannot keep a prompt's start.
    swaFullCache: true,
  });
  const sequence = context.getSequence();
  const layOut = chatFormat(model);

  /** Evaluates all but the last batch, skipping the start that the last prompt shared, and returns that batch. */
  async function read(prompt: Token[], signal: AbortSignal): Promise<Token[]> {
    await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
    const unread = prompt.slice(sequence.nextTokenIndex);
    while (unread.length > BATCH_TOKENS) {
      await sequence.evaluateWithoutGeneratingNewTokens(unread.splice(0, BATCH_TOKENS));
      signal.throwIfAborted();
    }
    return unread;
  }

  return async ({ system, user, schema, maxTokens, temperature }, signal) => {
    const prompt = layOut(system, user).tokenize(model.tokenizer);
    const room = context.contextSize - prompt.length - 1;
    if (room < Math.min(maxTokens, LEAST_ANSWER_TOKENS)) return { failed: 'too-long', words: '' };

    const grammar = schema && (await compactGrammar(llama, schema));
    const tokens = sequence.evaluate(await read(prompt, signal), {
      temperature,
      minP: 0.05,
      // The library's own seed is the time in seconds, so a quick second try would repeat the first.
      seed: Math.floor(Math.random() * 2 ** 31),
      grammarEvaluationState: grammar && new LlamaGrammarEvaluationState({ model, grammar }),
      yieldEogToken: true,
    });
    const answer: Token[] = [];
    let whole = false;
    for await (const token of tokens) {
      signal.throwIfAborted();
      whole = model.isEogToken(token);
      if (whole || answer.length === Math.min(maxTokens, room)) break;
      answer.push(token);
    }
    const text = model.detokenize(answer);
    return { generated: { text, whole, inputTokens: prompt.length, outputTokens: answer.length } };
  };
}
