import { environmentDecides, settingsWith, storedConnection } from '../../features/ai/connection.ts';
import type { Services } from '../../features/services.ts';
import type { Clock } from '../../infra/clock.ts';
import type { Config } from '../../infra/config.ts';
import { localOrigin } from '../../infra/http/origins.ts';
import { readEndpoints } from '../../integrations/ai/endpoint.ts';
import { ModelDown, openProvider } from '../../integrations/ai/text-model.ts';
import { examine, note, ok, type Finding, type Verdict } from './finding.ts';

const PROMPT = { system: 'Answer in one word.', user: 'Say hello.', maxTokens: 16 };

export const NO_AI: Finding = {
  name: 'AI writing',
  ...note('Templates write the posts. Connect an AI in the console, or set AI_PROVIDER.'),
};

/** The providers in the environment. A lone AI_MODEL or fallback is examined too, since it stops the server. */
export function examineAiSettings(config: Config, clock: Clock): Promise<Finding>[] {
  const hasFallback = config.AI_FALLBACK_PROVIDER ?? config.AI_FALLBACK_BASE_URL;
  const check = (name: string, position: number, prefix: string) =>
    examine(name, () => checkModel(config, clock, position), `Check the ${prefix} settings.`);
  return [
    ...(environmentDecides(config) || config.AI_MODEL ? [check(NO_AI.name, 0, 'AI_')] : []),
    ...(hasFallback ? [check('AI fallback', 1, 'AI_FALLBACK_')] : []),
  ];
}

/** The AI that was connected in the console, if any. */
export async function examineAiConnection(
  services: Pick<Services, 'config' | 'clock' | 'db' | 'vault'>,
): Promise<Finding[]> {
  const { config, clock } = services;
  const stored = await storedConnection(services);
  if (!stored) return [];
  const settings = settingsWith({ config, ownOrigin: () => localOrigin(config.HOST, config.PORT) }, stored);
  return [await examine(NO_AI.name, () => checkModel(settings, clock, 0), 'See AI in the console.')];
}

/** Costs a few tokens: only an answer proves the model's name and the account's credit. */
async function checkModel(config: Config, clock: Clock, position: number): Promise<Verdict> {
  const endpoint = readEndpoints(config)[position];
  if (!endpoint) return NO_AI;
  const provider = openProvider(config, endpoint, { retries: 0, clock, wait: async () => {} });
  try {
    await provider.ask(PROMPT);
    return ok(`${endpoint.name} answers.`);
  } catch (error) {
    throw error instanceof ModelDown ? new Error(`The model ${error.detail}`) : error;
  } finally {
    await provider.close?.({ atOnce: true });
  }
}
