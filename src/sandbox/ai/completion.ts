import { imagesIn, promptOf, tokensIn, type ChatRequest, type Provider } from './chat-request.ts';
import type { Reading } from './providers.ts';

export const ENDINGS = ['cut-off', 'filtered', 'refusal'] as const;

const THOUGHTS = 'Let me think about what the user wants. '.repeat(30);
const TOKENS_PER_IMAGE = 300;
const USD_PER_TOKEN = 1e-6;

interface Completion {
  provider: Provider;
  request: ChatRequest;
  reading: Reading;
  text: string;
  ending: (typeof ENDINGS)[number] | undefined;
}

/** A 200 in the provider's shape. Reasoning tokens count against the cap, and can use all of it. */
export function completion({ provider, request, reading, text, ending }: Completion) {
  const { cap = Infinity, thoughtsIn } = reading;
  const thinking = thoughtsIn ? Math.min(cap, tokensIn(THOUGHTS)) : 0;
  const room = ending ? text.length / 2 : (cap - thinking) * 4;
  const content = ending === 'refusal' ? null : text.slice(0, room);
  const input = tokensIn(promptOf(request)) + imagesIn(request) * TOKENS_PER_IMAGE;
  const output = thinking + tokensIn(content ?? '');
  const outcome = ending ?? (content === text ? 'whole' : 'cut-off');

  if (provider === 'anthropic') {
    const reasons = { whole: 'end_turn', 'cut-off': 'max_tokens', filtered: 'refusal', refusal: 'refusal' };
    return {
      id: 'msg_sandbox',
      type: 'message',
      role: 'assistant',
      model: request.model,
      content: content ? [{ type: 'text', text: content }] : [],
      stop_reason: reasons[outcome],
      usage: { input_tokens: input, output_tokens: output },
    };
  }
  const reasons = { whole: 'stop', 'cut-off': 'length', filtered: 'content_filter', refusal: 'stop' };
  const message = {
    role: 'assistant',
    content,
    refusal: ending === 'refusal' ? 'I cannot help with that.' : null,
    ...(thoughtsIn && thoughtsIn !== 'hidden' && { [thoughtsIn]: THOUGHTS }),
  };
  return {
    id: 'chatcmpl-sandbox',
    object: 'chat.completion',
    model: request.model,
    choices: [{ index: 0, message, finish_reason: reasons[outcome] }],
    usage: {
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
      ...(provider === 'openrouter' && { cost: (input + output) * USD_PER_TOKEN }),
    },
  };
}
