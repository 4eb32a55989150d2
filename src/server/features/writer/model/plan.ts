import { z } from 'zod';
import { groupBy } from '../../../../domain/group-by.ts';
import {
  mainAngle,
  type Angle,
  type WriterInput,
  type Idea,
  type Outline,
} from '../../../../domain/writing/idea.ts';
import { ModelRefused } from '../../../integrations/ai/text-model.ts';
import { ask, looseList, looseText, type Model } from './ask.ts';
import { lines, noteOf, quotedNote, systemPrompt } from './prompts.ts';

const CHOICES = ['tip', 'question', 'story', 'offer'] as const;
const SMALL_RHYTHM: Angle[] = ['offer', 'question', 'tip'];
const GIST_LENGTH = 160;
const NOTE_LENGTH = 200;
const TOKENS_PER_IDEA = 50;
const THEME_LENGTH = 40;
const TOKENS_PER_THEME = 15;
const EARLIER_SHOWN = 12;

interface Chosen {
  angle: Angle;
  idea: string;
}

/**
 * A topic's first post is simply the message that was asked for, and news is only repeated, so neither needs
 * an idea.
 */
function needsAnIdea({ topics: [{ kind }, ...more], turn, phase, occasion }: Outline): boolean {
  const isFree = turn > 0 && more.length === 0 && !occasion && (!phase || phase === 'remind');
  return isFree && (kind === 'offer' || kind === 'advice');
}

export async function planIdeas(
  model: Model,
  input: WriterInput,
  outlines: Outline[],
  earlier: Idea[],
): Promise<Idea[]> {
  const open = outlines.filter(needsAnIdea);
  const askFor = model.isSmall ? askForThemes : askForIdeas;
  // A model that declines to plan may still write each post plainly.
  const chosen =
    open.length === 0
      ? []
      : await askFor(model, input, open, earlier).catch((error: unknown): Chosen[] => {
          if (error instanceof ModelRefused) return [];
          throw error;
        });
  return outlines.map((outline) => {
    const plain = outline.occasion ? 'holiday' : mainAngle(outline);
    const { angle = plain, idea = '' } = chosen[open.indexOf(outline)] ?? {};
    return {
      angle: plain === 'tip' && angle === 'offer' ? plain : angle,
      gist: idea.slice(0, GIST_LENGTH),
      variant: 0,
    };
  });
}

const subjectOf = ({ topics: [topic] }: Outline) =>
  noteOf({ ...topic, price: '' }, true)
    .replaceAll('\n', '. ')
    .slice(0, NOTE_LENGTH);

const usedIn = (earlier: Idea[]) => {
  const used = earlier.flatMap(({ gist }) => gist || []).slice(-EARLIER_SHOWN);
  return used.length > 0 && `Already used: ${used.join(' / ')}`;
};

async function askForIdeas(
  model: Model,
  input: WriterInput,
  outlines: Outline[],
  earlier: Idea[],
): Promise<Chosen[]> {
  const { json } = await ask(model, {
    name: 'ideas',
    shape: z.object({ ideas: z.array(z.object({ angle: z.enum(CHOICES), idea: z.string() })) }),
    system: systemPrompt(input),
    user: lines(
      'Posts to plan:',
      ...outlines.map((outline, at) => `${at + 1}. ${outline.day}: ${subjectOf(outline)}`),
      usedIn(earlier),
      `Give each of the ${outlines.length} a different idea, in under 15 words, and vary the angles:`,
      "tip (useful, true advice on choosing, using or caring for it), question (one that customers enjoy answering), story (a moment in the reader's day in which it helps), offer (a reason to want it).",
      CHOICES.some((angle) => angle === input.sellingAngle) &&
        `The angle ${input.sellingAngle} has sold best here. Give it to nearly half of them, unless the request wants something else.`,
      'No discounts, contests, testimonials or numbers. Shape: {"ideas":[{"angle","idea"}]}, in that order.',
    ),
    maxTokens: TOKENS_PER_IDEA * (outlines.length + 1),
  });
  return looseList('ideas', z.object({ angle: z.enum(CHOICES).catch('offer'), idea: looseText }), json);
}

/**
 * A small model invents testimonials, and its themes lead offers off the subject. So it is asked only for the
 * themes of advice.
 */
async function askForThemes(
  model: Model,
  input: WriterInput,
  outlines: Outline[],
  earlier: Idea[],
): Promise<Chosen[]> {
  const rhythm = rhythmFor(input);
  const chosen = outlines.map((_, at): Chosen => ({
    angle: rhythm[(earlier.length + at) % rhythm.length] ?? 'offer',
    idea: '',
  }));
  const advice = outlines.filter(({ topics: [{ kind }] }) => kind === 'advice');
  for (const [subject, own] of groupBy(advice, subjectOf)) {
    const { json } = await ask(model, {
      name: 'themes',
      shape: z.object({ themes: z.array(z.string().max(THEME_LENGTH)).length(own.length) }),
      system: systemPrompt(input),
      user: lines(
        quotedNote(subject),
        usedIn(earlier),
        `themes: ${own.length} different themes for more such posts, in 2 to 4 words each.`,
      ),
      temperature: 0.3,
      maxTokens: TOKENS_PER_THEME * (own.length + 2),
    });
    const themes = looseList('themes', looseText, json);
    for (const [at, outline] of own.entries())
      chosen[outlines.indexOf(outline)] = { angle: 'tip', idea: themes[at] ?? '' };
  }
  return chosen;
}

/** The angle that sells comes between each two of the others. */
function rhythmFor({ sellingAngle }: WriterInput): Angle[] {
  if (!sellingAngle || !SMALL_RHYTHM.includes(sellingAngle)) return SMALL_RHYTHM;
  return SMALL_RHYTHM.flatMap((angle) => (angle === sellingAngle ? [] : [sellingAngle, angle]));
}
