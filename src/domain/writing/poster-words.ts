import type { PosterIdea } from '../posters/design.ts';
import { capitalise } from '../text.ts';
import { kindOf } from './facts.ts';
import { hookOf, isNews, type Sketch } from './hooks.ts';
import { commissionFor, type Commission, type Idea, type PosterCopy } from './idea.ts';
import { ANGLE_LABELS } from './phrases/endings.ts';
import { say } from './phrases/line.ts';
import { PHASE_LABELS } from './phrases/moment-hooks.ts';
import { statementsOf } from './statements.ts';

export function withPoster(commission: Commission, sketch: Sketch): Idea {
  return { ...sketch, poster: posterCopy(commissionFor(commission, sketch), sketch) };
}

export function posterIdeaOf({ angle, poster }: Idea, position: number): PosterIdea {
  const { kicker: label, price: badge, headline, detail } = poster;
  return { angle, position, words: { label, badge, headline, detail } };
}

function posterCopy(commission: Commission, idea: Sketch): PosterCopy {
  const { angle, phase, product } = idea;
  const { language } = commission.brand;
  const label = phase && angle !== 'holiday' ? PHASE_LABELS[phase] : ANGLE_LABELS[angle];
  const blank = { kicker: say(label, language), price: '', detail: '' };
  const hook = hookOf(commission, idea).text;

  if (angle === 'holiday') {
    const [headline = '', ...rest] = hook.split(/(?<=[.!])\s/);
    return { ...blank, headline, detail: rest.join(' ') };
  }
  if (phase === 'tease' || angle === 'tip' || angle === 'question' || angle === 'story')
    return { ...blank, headline: hook };

  const { price, details } = statementsOf(commission, idea);
  const shown = details.filter((detail) => kindOf(detail) !== 'contact').slice(0, 3);
  return {
    ...blank,
    ...(isNews(commission) && { kicker: say('Notice | Tangazo', language) }),
    headline: capitalise(product.name.replace(/^our /i, '')),
    price,
    detail: shown.map(capitalise).join(' · '),
  };
}
