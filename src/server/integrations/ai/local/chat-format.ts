import {
  Gemma4ChatWrapper,
  LlamaText,
  QwenChatWrapper,
  type ChatWrapper,
  resolveChatWrapper,
  SpecialTokensText,
  type LlamaModel,
} from 'node-llama-cpp';

// By architecture, since the template in such a file may turn reasoning on.
const UNTHINKING: Record<string, () => ChatWrapper> = {
  gemma4: () => new Gemma4ChatWrapper({ reasoning: false }),
  qwen3: () => new QwenChatWrapper({ thoughts: 'discourage' }),
  qwen35: () => new QwenChatWrapper({ thoughts: 'discourage', variation: '3.5' }),
};

/** Lays a question out as the model was trained to read it, with reasoning off. Only our own marks are special tokens. */
export function chatFormat(model: LlamaModel): (system: string, user: string) => LlamaText {
  const architecture: string = model.fileInfo.metadata.general.architecture;
  // Its own template adds a date and headings, which a CPU would spend a second on.
  if (architecture === 'smollm3')
    return (system, user) =>
      LlamaText(
        new SpecialTokensText('<|im_start|>system\nReasoning Mode: /no_think\n\n'),
        system,
        new SpecialTokensText('<|im_end|>\n<|im_start|>user\n'),
        user,
        new SpecialTokensText('<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n'),
      );

  const wrapper = UNTHINKING[architecture]?.() ?? resolveChatWrapper(model);
  return (system, user) =>
    wrapper.generateContextState({
      chatHistory: [
        { type: 'system', text: system },
        { type: 'user', text: user },
        { type: 'model', response: [] },
      ],
    }).contextText;
}
