import { z } from 'zod';
import type { AiAccount, AiConnection } from '../../../contract/admin-ai.ts';
import { isHosted, OLLAMA_ADDRESS, PROVIDER_NAMES } from '../../../domain/site/ai-providers.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import { readEndpoints } from '../../integrations/ai/endpoint.ts';
import { listModels } from '../../integrations/ai/list-models.ts';
import type { Usage } from '../../integrations/ai/prompt.ts';
import { createTextModel, ModelDown, type TextModel } from '../../integrations/ai/text-model.ts';
import { parseJson } from '../../integrations/networks/call-network.ts';
import type { Services } from '../services.ts';
import { settingsWith, storedConnection } from './connection.ts';

const BRIEF = 'Fresh honey from Baringo, KES 800 a jar. We deliver in Nairobi.';
const post = z.object({ text: z.string() });
const SAMPLE = {
  system:
    'You write social media posts for a small Kenyan shop. Invent no prices, numbers or contacts. Answer as {"text": "the post"}.',
  user: `The owner's notes: ${BRIEF}\n\nWrite a warm Facebook post of three sentences in your own words. Open with a question, give the price, and end by inviting orders.`,
  schema: {
    name: 'post',
    schema: {
      type: 'object',
      properties: { text: { type: 'string' } },
      required: ['text'],
      additionalProperties: false,
    },
  },
  maxTokens: 200,
};

const failed = (message: string) => new AppError(502, 'ai_failed', message);

/** Shows the operator the underlying error, which customers never see. */
function tellOperator(subject: string) {
  return (error: unknown): never => {
    throw error instanceof ModelDown ? failed(`${subject} ${error.detail}.`) : error;
  };
}

/** Fills in what was left out. A stored key is never sent anywhere but where it was meant for. */
export async function completed(services: Services, given: AiConnection): Promise<AiConnection> {
  const { provider } = given;
  const name = PROVIDER_NAMES[provider];
  if (isHosted(provider) && given.address)
    throw badInput('address_not_taken', `${name} is reached at its own address. Leave the address out.`);
  const address = given.address ?? (provider === 'ollama' ? OLLAMA_ADDRESS : undefined);
  if (!isHosted(provider) && !address) throw badInput('needs_address', "Give the server's address.");

  const stored = await storedConnection(services);
  const key =
    given.key ?? (stored?.provider === provider && stored.address === address ? stored.key : undefined);
  if (isHosted(provider) && !key) throw badInput('needs_key', `Paste your key from ${name}.`);
  return { ...given, address, key };
}

export async function modelsOf(services: Services, account: AiAccount): Promise<string[]> {
  const connection = await completed(services, { ...account, model: 'any' });
  const [endpoint] = readEndpoints(settingsWith(services, connection));
  if (!endpoint) return [];
  return listModels(endpoint, services.clock()).catch(tellOperator(PROVIDER_NAMES[account.provider]));
}

/** A model for the console's test call, with no retries and no fallback. */
export function modelToTry(services: Services, connection: AiConnection): TextModel | undefined {
  return createTextModel({
    ...settingsWith(services, connection),
    AI_RETRIES: 0,
    AI_FALLBACK_PROVIDER: undefined,
    AI_FALLBACK_BASE_URL: undefined,
    AI_FALLBACK_MODEL: undefined,
  });
}

export async function writeSample(model: TextModel | undefined) {
  if (!model) throw badInput('no_model', 'No AI is ready to test. Connect one, or wait for its download.');
  const usages: Usage[] = [];
  const started = performance.now();
  const answer = await model
    .complete({ ...SAMPLE, onUsage: (usage) => void usages.push(usage) })
    .catch(tellOperator('The model'));
  // A provider that ignores the schema may still wrap JSON in a fence, or answer in plain words.
  const json = answer.text.slice(answer.text.indexOf('{'), answer.text.lastIndexOf('}') + 1);
  const text = (post.safeParse(parseJson(json)).data?.text ?? answer.text).trim();
  if (!answer.whole || !text)
    throw failed('The model answered, but its post was empty or cut off. Try another.');
  return { brief: BRIEF, text, usages, seconds: Math.round((performance.now() - started) / 100) / 10 };
}
