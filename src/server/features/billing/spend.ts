import { randomUUID } from 'node:crypto';
import { lt, sql } from 'drizzle-orm';
import { toMicros, type SpendItem, type SpendService } from '../../../domain/billing/spend.ts';
import type { ProviderName } from '../../../domain/site/ai-providers.ts';
import { after, DAY, DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { toWallClock } from '../../../domain/time/wall-clock.ts';
import type { Config } from '../../infra/config.ts';
import { PRESETS } from '../../integrations/ai/presets.ts';
import type { Usage } from '../../integrations/ai/prompt.ts';
import type { Services } from '../services.ts';
import { ownerOf } from '../workspaces/workspaces.ts';
import { spendEntries } from './spend-tables.ts';

export interface Cost {
  reference: string;
  item: SpendItem;
  micros: number;
}

export const spendMonth = (time: Date) => toWallClock(time, DEFAULT_TIME_ZONE).slice(0, 7);

/** In dollars for a million tokens, and for a picture. */
export function aiPrices(config: Config, provider?: ProviderName) {
  if (provider === 'local') return { input: 0, output: 0, picture: config.AI_PICTURE_USD };
  const isLocal = provider && PRESETS[provider].isSelfHosted;
  return {
    input: config.AI_INPUT_USD_PER_MILLION ?? (isLocal ? 0 : 1),
    output: config.AI_OUTPUT_USD_PER_MILLION ?? (isLocal ? 0 : 5),
    picture: config.AI_PICTURE_USD,
  };
}

type Charged = Pick<Usage, 'inputTokens' | 'outputTokens'> & Partial<Usage>;

/** What one answer cost, at the prices of the provider that gave it. */
export function aiTextMicros(
  config: Config,
  { provider, inputTokens, outputTokens, costUsd }: Charged,
): number {
  const { input, output } = aiPrices(config, provider);
  return costUsd === undefined ? Math.round(inputTokens * input + outputTokens * output) : toMicros(costUsd);
}

/** For each answer of the text model, usable or not: the provider bills both. */
export function recordAiText(services: Services, workspaceId: string, usage: Charged): Promise<void> {
  const micros = aiTextMicros(services.config, usage);
  return recordSpend(services, workspaceId, 'ai', [{ reference: randomUUID(), item: 'ai_text', micros }]);
}

export function recordAiPicture(services: Services, workspaceId: string): Promise<void> {
  const micros = toMicros(aiPrices(services.config).picture);
  return recordSpend(services, workspaceId, 'ai', [{ reference: randomUUID(), item: 'ai_image', micros }]);
}

/** Counts costs against the workspace's owner. It never throws: an estimate is no reason to lose the work. */
export async function recordSpend(
  services: Services,
  workspaceId: string,
  service: SpendService,
  costs: Cost[],
): Promise<void> {
  if (costs.length === 0) return;
  const common = {
    userId: sql`(${ownerOf(services.db, workspaceId)})`,
    month: spendMonth(services.clock()),
  };
  await services.db
    .insert(spendEntries)
    .values(costs.map((cost) => ({ ...cost, ...common, service })))
    .onConflictDoNothing()
    .catch((error: unknown) => services.log.warn({ err: error }, 'A cost could not be recorded'));
}

/** A year is kept, to compare with. */
export async function pruneSpend({ db, clock }: Services): Promise<void> {
  await db.delete(spendEntries).where(lt(spendEntries.month, spendMonth(after(clock(), -366 * DAY))));
}
