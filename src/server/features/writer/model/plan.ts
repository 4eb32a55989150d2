import { z } from 'zod';
import type { Angle, Commission, Idea, Slot } from '../../../../domain/writing/idea.ts';
import type { TopicKind } from '../../../../domain/writing/topic.ts';
import { ask, looseList, looseText, type Model } from './ask.ts';
import { lines, noteOf, systemPrompt } from './prompts.ts';

const CHOICES = ['tip', 'question', 'story', 'offer'] as const;
const GIST_LENGTH = 160;
const NOTE_LENGTH = 200;
const TOKENS_PER_IDEA = 50;
const EARLIER_SHOWN = 12;

const PLAIN_ANGLES: Partial<Record<TopicKind, Angle>> = { offer: 'offer', event: 'event', advice: 'tip' };

/** A topic's first post is the message that was asked for, and news is only ever told again. */
function needsAnIdea({ topics: [{ kind }, ...more], turn, phase, occasion }: Slot): boolean {
  const isFree = turn > 0 && more.length === 0 && !occasion && (!phase || phase === 'remind');
  return isFree && (kind === 'offer' || kind === 'advice');
}

export async function planIdeas(
  model: Model,
  commission: Commission,
  slots: Slot[],
  earlier: Idea[],
): Promise<Idea[]> {
  const open = slots.filter(needsAnIdea);
  const chosen = open.length > 0 ? await askForIdeas(model, commission, open, earlier) : [];
  return slots.map((slot) => {
    const plain = slot.occasion ? 'holiday' : (PLAIN_ANGLES[slot.topics[0].kind] ?? 'news');
    const { angle = plain, idea = '' } = chosen[open.indexOf(slot)] ?? {};
    return {
      angle: plain === 'tip' && angle === 'offer' ? plain : angle,
      gist: idea.slice(0, GIST_LENGTH),
      variant: 0,
    };
  });
}

async function askForIdeas(model: Model, commission: Commission, slots: Slot[], earlier: Idea[]) {
  const subjects = slots.map(({ topics: [topic] }) =>
    (topic.name || noteOf(topic, model.isSlow)).replaceAll('\n', '. ').slice(0, NOTE_LENGTH),
  );
  const used = earlier.flatMap(({ gist }) => gist || []).slice(-EARLIER_SHOWN);
  const item = z.object({ angle: z.enum(CHOICES), idea: z.string() });
  const { json } = await ask(model, {
    name: 'ideas',
    shape: z.object({ ideas: model.isSlow ? z.array(item).length(slots.length) : z.array(item) }),
    system: systemPrompt(commission),
    user: lines(
      'Posts to plan:',
      ...subjects.map((subject, at) => `${at + 1}. ${subject}`),
      used.length > 0 && `Already used: ${used.join(' / ')}`,
      `Give each of the ${slots.length} a different idea, in under 10 words, and vary the angles:`,
      'tip (useful, true advice on choosing, using or caring for it), question (one that customers enjoy answering), story (an everyday moment in which it helps), offer (a reason to want it).',
      'No discounts, contests, testimonials or numbers.',
      !model.isSlow && 'Shape: {"ideas":[{"angle","idea"}]}, in that order.',
    ),
    maxTokens: TOKENS_PER_IDEA * (slots.length + 1),
  });
  return looseList('ideas', z.object({ angle: z.enum(CHOICES).catch('offer'), idea: looseText }), json);
}
