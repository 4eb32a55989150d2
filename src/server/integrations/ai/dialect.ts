import type { Endpoint } from './endpoint.ts';
import type { Failure } from './failure.ts';
import type { Dialect } from './presets.ts';
import type { Prompt } from './prompt.ts';

export const temperatureOf = (dialect: Dialect, prompt: Prompt) =>
  dialect.temperature === undefined ? undefined : (prompt.temperature ?? dialect.temperature);

export const imagesOf = (dialect: Dialect, prompt: Prompt) => (dialect.sees && prompt.images) || [];

/** A fault of these images, which says nothing of whether the model sees. */
export const isBadImage = ({ status, words }: Failure) =>
  status === 413 ||
  (/image/i.test(words) &&
    /(not|unable to) process|too (large|many)|exceeds|(invalid|unsupported).image/i.test(words));

/** The fields of a chat request beside `model` and `messages`. Gemini refuses any that it does not know. */
export function requestFields(
  { provider }: Endpoint,
  dialect: Dialect,
  prompt: Prompt,
  cap: number,
): Record<string, unknown> {
  const { tokenCap, format, effort } = dialect;
  const { schema } = prompt;
  const temperature = temperatureOf(dialect, prompt);
  const formats = {
    json_schema: { type: 'json_schema', json_schema: { ...schema, strict: true } },
    json_object: { type: 'json_object' },
    text: undefined,
  };
  const responseFormat = schema && formats[format];
  const common = { [tokenCap]: cap, temperature, response_format: responseFormat };
  if (provider !== 'openrouter') return { ...common, reasoning_effort: effort };
  // Otherwise OpenRouter may pick a host that ignores the format.
  return {
    ...common,
    reasoning: effort && { effort },
    provider: responseFormat && { require_parameters: true },
  };
}

/** The dialect without what the provider has just refused, if the refusal names something that was sent. */
export function adapt(dialect: Dialect, { status, words }: Failure, prompt: Prompt): Dialect | undefined {
  // Each refuses images in its own words, and llama.cpp and Ollama with a 500.
  if (imagesOf(dialect, prompt).length > 0 && /image|vision|multimodal|content must be a string/i.test(words))
    return { ...dialect, sees: false };
  const hasFormat = prompt.schema && dialect.format !== 'text';
  const plainer: Dialect = { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
  if (hasFormat && /no (endpoints|available|allowed)|routing requirements/i.test(words)) return plainer;
  if ((status !== 400 && status !== 422) || words.includes('json_validate_failed')) return undefined;

  if (/unsupported|unknown|unrecognized|not supported/i.test(words) && words.includes(dialect.tokenCap))
    return {
      ...dialect,
      tokenCap: dialect.tokenCap === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens',
    };
  if (dialect.temperature !== undefined && /temperature/i.test(words))
    return { ...dialect, temperature: undefined };
  if (dialect.effort && /reasoning|thinking|effort/i.test(words)) return { ...dialect, effort: undefined };
  return hasFormat && /(response|output).format|output_config|json_schema|json_object|schema/i.test(words)
    ? plainer
    : undefined;
}
