import { LlamaText, resolveChatWrapper, SpecialTokensText, type LlamaModel } from 'node-llama-cpp';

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

  const wrapper = resolveChatWrapper(model, {
    customWrapperSettings: { gemma4: { reasoning: false }, qwen: { thoughts: 'discourage' } },
  });
  return (system, user) =>
    wrapper.generateContextState({
      chatHistory: [
        { type: 'system', text: system },
        { type: 'user', text: user },
        { type: 'model', response: [] },
      ],
    }).contextText;
}
