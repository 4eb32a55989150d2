import type { Endpoint } from './endpoint.ts';
import type { Failure } from './failure.ts';
import type { Dialect } from './presets.ts';
import type { Prompt } from './prompt.ts';

/** The fields of a chat request beside `model` and `messages`. Gemini refuses any that it does not know. */
export function requestFields(
  { provider }: Endpoint,
  { tokenCap, format, temperature, effort }: Dialect,
  { schema }: Prompt,
  cap: number,
): Record<string, unknown> {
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
  if (dialect.effort && /reasoning|thinking/i.test(words)) return { ...dialect, effort: undefined };
  return hasFormat && /response.format|json_schema|json_object|schema/i.test(words) ? plainer : undefined;
}
