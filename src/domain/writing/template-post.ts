import { checkText } from '../networks/check-post.ts';
import type { Network } from '../networks/network.ts';
import { RULES } from '../networks/rules.ts';
import { shorten } from '../networks/shorten.ts';
import { avoidedWord, lapsedFlags } from './check-writing.ts';
import { compose, suggestHashtags } from './compose.ts';
import { callToAction, finishPost } from './finish-post.ts';
import { hookOf, linesFor, type Sketch } from './hooks.ts';
import { commissionFor, type Assignment, type Commission, type Written } from './idea.ts';
import { allSketches } from './plan-ideas.ts';
import { withPoster } from './poster-words.ts';

const WORDINGS = 4;
const RAN_OUT =
  'The templates have no more different posts for this request. Plan fewer posts a day, add products to your brand profile, or change the tone or type.';

/** The idea in words, or the nearest idea that is not used up. A run uses an opening once per product. */
export function templatePost(assignment: Assignment): Written {
  const { idea, network, isRepeat } = assignment;
  const commission = commissionFor(assignment, idea);
  const inRun = assignment.earlier.map((text) => text.toLowerCase());
  const lately = assignment.recent.map((text) => text.toLowerCase());

  // An opening from an earlier run comes back only when all the others are spent.
  for (const said of [[...inRun, ...lately], inRun].slice(0, lately.length > 0 ? 2 : 1)) {
    for (const sketch of choices(commission, idea, network)) {
      const hook = hookOf(commission, sketch).text.toLowerCase();
      const name = sketch.angle === 'holiday' ? '' : sketch.product.name.toLowerCase().replace(/^our /, '');
      if (said.some((text) => text.includes(hook) && (text.includes(name) || text.length < hook.length * 2)))
        continue;

      for (let spin = 0; spin < WORDINGS; spin += 1) {
        const [text = ''] = templateTexts(commission, sketch, network, spin);
        const [problem] = checkText(network, text);
        if (problem) return { reason: problem };
        if (avoidedWord(text, commission) || isRepeat(text)) continue;
        return { idea: withPoster(commission, sketch), text, flags: lapsedFlags(text, sketch), tries: 1 };
      }
    }
  }
  return { reason: RAN_OUT };
}

/** The finished forms of an idea that fit the network, fullest first. If none does, the barest, cut short. */
export function templateTexts(
  commission: Commission,
  idea: Sketch,
  network: Network,
  spin: number,
): string[] {
  const bodies = compose(commission, idea, network, spin);
  const tags = suggestHashtags(commission, idea).filter((tag) => !avoidedWord(tag, commission));
  const finish = (body: string) =>
    finishPost(network, body, { ...commission.brief, cta: callToAction(commission, idea, body) }, tags);
  const fitting = bodies.map(finish).filter((text) => checkText(network, text).length === 0);
  if (fitting.length > 0) return fitting;

  const ending = `\n\n${callToAction(commission, idea, '')}`.trimEnd();
  return [`${shorten(network, bodies.at(-1) ?? '', RULES[network].measure(ending))}${ending}`];
}

function* choices(commission: Commission, idea: Sketch, network: Network): Generator<Sketch> {
  const { length } = linesFor(commission, idea);
  const { lapsed, tone, language, phase } = idea;
  yield idea;
  // A tease must give nothing away, so it never borrows another idea's opening.
  if (phase && phase !== 'remind')
    for (let step = 1; step < length; step += 1) yield { ...idea, variant: idea.variant + step };
  if (phase === 'tease') return;

  const others = allSketches(commission, network).map((sketch) => ({ ...sketch, lapsed, tone, language }));
  const nearness = ({ angle, product }: Sketch) =>
    Number(angle === idea.angle) + 2 * Number(product.name === idea.product.name);
  yield* others.toSorted((a, b) => nearness(b) - nearness(a));
}
