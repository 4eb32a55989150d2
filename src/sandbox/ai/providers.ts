import {
  imagesIn,
  promptOf,
  tokensIn,
  type ChatRequest,
  type JsonSchema,
  type Provider,
} from './chat-request.ts';
import { ERRORS, refusal } from './errors.ts';

/** How a provider interprets a request that it accepts. */
export interface Reading {
  cap: number | undefined;
  /** The schema that the answer will follow. */
  schema: JsonSchema | undefined;
  /** The field of the message that holds the thoughts, if the model thinks. */
  thoughtsIn?: 'reasoning' | 'reasoning_content' | 'hidden' | undefined;
}

const GEMINI_FIELDS = 'model messages temperature max_tokens response_format reasoning_effort stream stop';
const LLAMACPP_CONTEXT = 4096;

const schemaOf = (request: ChatRequest) => request.response_format?.json_schema?.schema;
const eitherCap = (request: ChatRequest) => request.max_completion_tokens ?? request.max_tokens;

export const READERS: Record<Provider, (request: ChatRequest) => Reading> = {
  openai(request) {
    const refuse = (message: string, code: string, param: string) =>
      refusal('openai', 400, message, { code, param });
    if (!/^gpt-[56]/.test(request.model))
      throw refusal('openai', 404, 'The model does not exist.', { code: 'model_not_found' });
    if (request.max_tokens) {
      const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
      throw refuse(message, 'unsupported_parameter', 'max_tokens');
    }
    const thinks = request.reasoning_effort !== 'none';
    if (thinks && (request.temperature ?? 1) !== 1)
      throw refuse('Only the default (1) value is supported.', 'unsupported_value', 'temperature');
    if (request.response_format?.type === 'json_object' && !/json/i.test(promptOf(request)))
      throw refuse("'messages' must contain the word 'json'.", 'invalid_value', 'messages');
    checkStrict('openai', request);
    return { cap: eitherCap(request), schema: schemaOf(request), thoughtsIn: thinks ? 'hidden' : undefined };
  },

  anthropic(request) {
    if (!request.max_tokens) throw refusal('anthropic', 400, 'max_tokens: Field required');
    const { effort, format } = request.output_config ?? {};
    if (effort && request.model.includes('haiku'))
      throw refusal('anthropic', 400, 'This model does not support the effort parameter.');
    if (format && request.model.startsWith('claude-3'))
      throw refusal('anthropic', 400, `'${request.model}' does not support output format.`);
    const thinks = !/haiku|^claude-3/.test(request.model);
    return { cap: request.max_tokens, schema: format?.schema, thoughtsIn: thinks ? 'hidden' : undefined };
  },

  gemini(request) {
    const unknown = Object.keys(request).find((field) => !GEMINI_FIELDS.split(' ').includes(field));
    if (unknown) throw refusal('gemini', 400, `Unknown name "${unknown}": Cannot find field.`);
    if (!['low', 'medium', 'high', undefined].includes(request.reasoning_effort))
      throw refusal('gemini', 400, 'This thinking level is not supported for this model.');
    return { cap: request.max_tokens, schema: schemaOf(request), thoughtsIn: 'hidden' };
  },

  groq(request) {
    const { model, reasoning_effort: effort } = request;
    const unsupported = ['frequency_penalty', 'presence_penalty', 'logprobs', 'store'].find(
      (f) => f in request,
    );
    if (unsupported || (request['n'] ?? 1) !== 1)
      throw refusal('groq', 400, `'${unsupported ?? 'n'}' is unsupported.`);
    const isOss = model.startsWith('openai/gpt-oss');
    const isQwen = model.startsWith('qwen/');
    if (imagesIn(request) > 0 && !isQwen)
      throw refusal('groq', 400, 'messages[1].content must be a string', { param: 'messages[1].content' });
    const efforts = isOss ? ['low', 'medium', 'high'] : isQwen ? ['none', 'default'] : [];
    if (effort && !efforts.includes(effort))
      throw refusal('groq', 400, 'This reasoning_effort is not supported with this model.');
    if (schemaOf(request) && !isOss && !isQwen)
      throw refusal('groq', 400, 'This model does not support json_schema.', { param: 'response_format' });
    checkStrict('groq', request);
    const thinks = efforts.length > 0 && effort !== 'none';
    return {
      cap: eitherCap(request),
      schema: schemaOf(request),
      thoughtsIn: thinks ? 'reasoning' : undefined,
    };
  },

  // In the sandbox, no host of a free model supports a response format, and other models have a host that ignores it.
  openrouter(request) {
    if (imagesIn(request) > 0 && request.model.endsWith(':free'))
      throw refusal('openrouter', 404, 'No endpoints found that support image input');
    const insists = request.provider?.require_parameters === true;
    if (insists && request.response_format && request.model.endsWith(':free'))
      throw refusal('openrouter', 503, 'There is no available host that meets your routing requirements.');
    return { cap: eitherCap(request), schema: insists ? schemaOf(request) : undefined };
  },

  ollama(request) {
    const { model, reasoning_effort: effort } = request;
    if (!/^(gemma|qwen|llama)/.test(model)) throw refusal('ollama', 404, 'Model not found, try pulling it.');
    if (imagesIn(request) > 0 && model.startsWith('llama'))
      throw refusal('ollama', 500, 'This model is missing data required for image input');
    const canThink = !model.startsWith('llama');
    if (!canThink && effort && effort !== 'none')
      throw refusal('ollama', 400, 'It does not support thinking.');
    const thoughtsIn = canThink && effort !== 'none' ? 'reasoning' : undefined;
    return { cap: request.max_tokens, schema: schemaOf(request), thoughtsIn };
  },

  llamacpp(request) {
    if (!['text', 'json_object', 'json_schema', undefined].includes(request.response_format?.type))
      throw refusal('llamacpp', 400, 'Unknown response_format type.');
    if (imagesIn(request) > 0) throw refusal('llamacpp', 500, 'image input is not supported');
    if (tokensIn(promptOf(request)) > LLAMACPP_CONTEXT) throw ERRORS['too-long']('llamacpp');
    const thoughtsIn = request.reasoning_effort === 'none' ? undefined : 'reasoning_content';
    return { cap: eitherCap(request), schema: schemaOf(request), thoughtsIn };
  },
};

function checkStrict(provider: Provider, { response_format: format }: ChatRequest): void {
  if (!format?.json_schema) return;
  const { name = '', strict, schema } = format.json_schema;
  if (!/^[\w-]{1,64}$/.test(name) || (strict && (schema.type !== 'object' || !isClosed(schema))))
    throw refusal(provider, 400, 'Invalid schema for response_format.', { param: 'response_format' });
}

function isClosed({ properties, required = [], additionalProperties, items }: JsonSchema): boolean {
  if (!properties) return !items || isClosed(items);
  const fields = Object.entries(properties);
  return (
    additionalProperties === false &&
    fields.every(([key, field]) => required.includes(key) && isClosed(field))
  );
}
