import { topic } from '../../../contract/generation.ts';
import type { Received } from '../../../contract/index.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { type RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { textModelOf } from '../ai/text-model.ts';
import { brandOf } from '../brand/brand.ts';
import type { Services } from '../services.ts';
import { briefOf, noTopic } from './brief.ts';
import { chooseWriter } from './choose-writer.ts';
import { throwToCaller } from './errors.ts';

const READINGS: RateLimit = { name: 'briefs', what: 'briefs', max: 300, windowMs: HOUR };

/** The topics that a brief is about. It writes no post, so it uses no allowance. */
export async function previewBrief(
  services: Services,
  actor: Actor,
  { instruction, useTemplates }: Received<'POST /api/briefs/read', 'body'>,
) {
  await limitRate(services, actor, READINGS);
  const { workspace } = actor;
  if (!instruction) throw noTopic();
  const brand = await brandOf(services.db, workspace.id);
  const brief = briefOf({ instruction }, brand, services.clock(), workspace.timeZone);
  const writer = await chooseWriter(services, { workspaceId: workspace.id, brief, useTemplates });
  const topics = await writer.read({ brief, brand }, []).catch(throwToCaller);
  return { topics: topics.map((one) => topic.parse(one)) };
}

/** Starts loading a built-in model while the user is still typing the brief. */
export async function warmWriter(services: Services, actor: Actor): Promise<void> {
  await limitRate(services, actor, READINGS);
  (await textModelOf(services))?.warm?.();
}
