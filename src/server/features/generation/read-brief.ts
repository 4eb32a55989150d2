import type { Received } from '../../../contract/index.ts';
import type { Brief } from '../../../domain/brief.ts';
import { distinct, parseKeywords } from '../../../domain/hashtags.ts';
import { findHashtags } from '../../../domain/text.ts';
import { readFacts, type Facts } from '../../../domain/writing/facts.ts';
import { badInput } from '../../infra/errors.ts';

export type GenerationRequest = Received<'POST /api/generate-posts', 'body'>;

export function readBrief(request: GenerationRequest): { brief: Brief; facts: Facts } {
  const { instruction, cta, postType = 'promotional', tone = 'casual' } = request;
  const facts = readFacts(instruction);
  if (!facts)
    throw badInput('no_topic', 'Say what the posts should be about: a product, an offer or some news.');
  const typed = Array.isArray(request.hashtags) ? `${request.hashtags.join(',')},` : (request.hashtags ?? '');
  const hashtags = distinct([...parseKeywords(typed), ...findHashtags(instruction)]);
  return { brief: { instruction, cta, postType, tone, hashtags }, facts };
}
