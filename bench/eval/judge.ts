// Apart from the networks' rules, this shares no code with the writer's checks, so it can catch what they miss.
import { checkText } from '../../src/domain/networks/check-post.ts';
import type { Outcome } from './write.ts';

const ALIKE = 0.8;
const DEBRIS =
  /\*\*|```|^#+ |\\[nu"]|[{}]|\[[^\]]*\]|<\/?\w+>|\bundefined\b|\b(?:write|create) (?:an?|\d+) (?:\w+ )?posts?\b/im;

export interface Judgement {
  invalid: string[];
  /** Absent where the post does not lead with the request's offer. */
  lost?: string[];
  /** Numbers and links that the user never gave. */
  invented: string[];
  unflagged: string[];
  isNearDuplicate: boolean;
}

export function judge({ brief, commission, posts }: Outcome): Judgement[] {
  const { samplePosts: _old, colours: _notWords, ...profile } = commission.brand;
  const chat = `wa.me/254${profile.whatsapp.replace(/\D/g, '').slice(-9)}`;
  const given = new Set(figuresIn(`${brief.instruction} ${brief.cta} ${JSON.stringify(profile)} ${chat}`));

  const runs = posts.map(({ text }) => runsOf(text));

  return posts.map(({ text, network, idea, flags }, at) => {
    const invented = figuresIn(text).filter((figure) => !given.has(figure));
    const flagged = figuresIn(flags.map((flag) => flag.text).join(' '));
    const leads = ['offer', 'event'].includes(idea.angle) && idea.product.name === commission.facts.subject;
    return {
      invalid: [...checkText(network, text), ...(DEBRIS.exec(text) ?? [])],
      ...(leads && { lost: brief.keep.filter((fact) => !text.includes(fact)) }),
      invented,
      unflagged: invented.filter((figure) => !flagged.includes(figure)),
      isNearDuplicate: posts
        .slice(0, at)
        .some((other, before) => other.network === network && likeness(runs[at], runs[before]) >= ALIKE),
    };
  });
}

function figuresIn(text: string): string[] {
  const found =
    text.toLowerCase().match(/[a-z\d.-]+\.(?:com|ke|me|org|net)\b(?:\/[\w/-]*\w)?|\d+(?:,\d{3})*/g) ?? [];
  return found.map((figure) => figure.replace(/,|^www\./g, ''));
}

/** The share of five-letter runs that two texts have in common, hashtags aside. */
function likeness(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((run) => second.has(run)).length;
  return shared / (first.size + second.size - shared);
}

function runsOf(text: string): Set<string> {
  const letters = text.toLowerCase().replace(/#\S+|[^\p{L}\p{N}]/gu, '');
  return new Set(
    Array.from({ length: Math.max(1, letters.length - 4) }, (_, at) => letters.slice(at, at + 5)),
  );
}
