import type { Received } from '../../../contract/index.ts';
import type { Language } from '../../../domain/brand.ts';
import { kindOf } from '../../../domain/writing/facts.ts';
import { withPoster } from '../../../domain/writing/poster-words.ts';
import { looksSwahili } from '../../../domain/writing/swahili.ts';
import { ModelDown, ModelRefused } from '../../integrations/ai/text-model.ts';
import { AI_CAP_REACHED, spendCapReached } from '../billing/spend.ts';
import type { Services } from '../services.ts';
import { brandOf } from '../brand/brand.ts';
import { modelFor, writerLabel } from './choose-writer.ts';
import { modelFailed, notRevised } from '../writer/errors.ts';
import { readBrief } from '../writer/read-brief.ts';
import { revise } from '../writer/revise.ts';

/** Rewords what a person typed, with the checks that a generated post's revision passes. */
export async function rewriteText(
  services: Services,
  workspaceId: string,
  { text, network, change }: Received<'POST /api/rewrite', 'body'>,
): Promise<Received<'POST /api/rewrite', 'output'>> {
  const model = await modelFor(services, { workspaceId });
  if (model && (await spendCapReached(services, workspaceId, 'ai'))) throw modelFailed(AI_CAP_REACHED);

  const brand = await brandOf(services.db, workspaceId);
  const read = readBrief({ instruction: text, cta: '', language: languageOf(text, brand.language) }, brand);
  // A brief's every clause is a fact to keep; in a finished post, most are only wording.
  const details = read.facts.details.filter((detail) => kindOf(detail) !== 'other');
  const commission = { ...read, facts: { ...read.facts, details } };
  const product = { name: commission.facts.subject, price: commission.facts.price ?? '' };
  const idea = withPoster(commission, { angle: 'offer', product, variant: 0 });
  const alone = { others: [], recent: [], best: [] };
  const revised = await revise(model, {
    ...commission,
    ...alone,
    network,
    idea,
    text,
    edited: true,
    change,
  }).catch((error: unknown) => {
    if (!(error instanceof ModelDown)) throw error;
    throw (error instanceof ModelRefused ? notRevised : modelFailed)(`The AI model ${error.message}.`);
  });
  if ('reason' in revised) throw notRevised(revised.reason);
  return { text: revised.text, flags: revised.flags, writer: writerLabel(model) };
}

/** A change of tone must not translate the text into the brand's language. */
function languageOf(text: string, usual: Language): Language {
  if (usual === 'mix') return usual;
  return looksSwahili(text) ? 'sw' : 'en';
}
