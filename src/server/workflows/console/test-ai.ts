import type { AiConnection, AiSample } from '../../../contract/admin-ai.ts';
import { toUsd } from '../../../domain/billing/spend.ts';
import { textModelOf } from '../../features/ai/text-model.ts';
import { completed, modelToTry, writeSample } from '../../features/ai/try-provider.ts';
import { aiTextMicros } from '../../features/billing/spend.ts';
import { type Services } from '../../features/services.ts';
import type { Usage } from '../../integrations/ai/prompt.ts';

/** Has a model write a sample post, and says what that cost. With no connection, it is the model in use. */
export async function testAi(services: Services, connection: AiConnection | undefined): Promise<AiSample> {
  const model = connection
    ? modelToTry(services, await completed(services, connection))
    : await textModelOf(services);
  const { usages, ...sample } = await writeSample(model);
  const total = (part: (usage: Usage) => number) => usages.reduce((sum, usage) => sum + part(usage), 0);
  return {
    ...sample,
    model: usages.at(-1)?.model ?? '',
    inputTokens: total(({ inputTokens }) => inputTokens),
    outputTokens: total(({ outputTokens }) => outputTokens),
    usd: toUsd(total((usage) => aiTextMicros(services.config, usage))),
    estimated: usages.some(({ costUsd }) => costUsd === undefined),
  };
}
