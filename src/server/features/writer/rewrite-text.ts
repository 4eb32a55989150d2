import type { Received } from '../../../contract/index.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { brandOf } from '../brand/brand.ts';
import type { Services } from '../services.ts';
import { briefOf, languageOf } from './brief.ts';
import { chooseWriter, writerLabel } from './choose-writer.ts';
import { notRevised, throwToCaller } from './errors.ts';
import { WRITING_REQUESTS } from './rate-limits.ts';
import { blankMemory } from './recall.ts';

/** Rewords what a person typed, with the checks that a generated post's revision passes. */
export async function rewriteText(
  services: Services,
  actor: Actor,
  revision: Received<'POST /api/rewrite', 'body'>,
): Promise<Received<'POST /api/rewrite', 'output'>> {
  await limitRate(services, actor, WRITING_REQUESTS);
  const { workspace } = actor;
  const { text, change } = revision;
  const brand = await brandOf(services.db, workspace.id);
  const language = change.kind === 'translate' ? change.language : languageOf(text, brand);
  const brief = briefOf({ instruction: text, language }, brand, services.clock(), workspace.timeZone);
  const writer = await chooseWriter(services, { workspaceId: workspace.id, brief });
  const revised = await writer.revise({ brief, brand }, revision, blankMemory()).catch(throwToCaller);
  if ('reason' in revised) throw notRevised(revised.reason);
  return { text: revised.text, flags: [], writer: writerLabel(writer.model) };
}
