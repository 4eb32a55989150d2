import { designFor } from '../../src/domain/posters/design.ts';
import { RULES } from '../../src/domain/networks/rules.ts';
import { posterIdeaOf } from '../../src/domain/writing/poster-words.ts';
import { previewPoster } from '../../src/server/features/posters/draw-poster.ts';
import type { Judgement } from './judge.ts';
import type { Outcome } from './write.ts';

const POSTER_WIDTH = 280;
const STYLE = `body{font:15px/1.45 system-ui;margin:2rem auto;max-width:78rem;padding:0 1rem}td{padding-right:2rem}
section div{display:grid;gap:1rem;grid-template-columns:repeat(auto-fill,minmax(17rem,1fr))}h2{margin-top:3rem;font-size:1.1rem}
article{border:1px solid #ccc;border-radius:.75rem;padding:.75rem}p{white-space:pre-wrap;overflow-wrap:anywhere}
img{max-width:100%}small{color:#555}mark{display:block;margin-top:.25rem}`;

const escape = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function pageOf(title: string, figures: [string, string][], sections: string[]): string {
  const rows = figures.map(([name, value]) => `<tr><td>${name}<td>${value}`).join('');
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escape(title)}</title><style>${STYLE}</style><h1>${escape(title)}</h1><table>${rows}</table>${sections.join('\n')}`;
}

/** One brief's posts, the first `posters` of them with their pictures. */
export async function sectionOf(outcome: Outcome, judgements: Judgement[], posters: number): Promise<string> {
  const { brief, brand } = outcome.commission;
  const cards = [];
  for (const [at, { text, network, idea, flags, index }] of outcome.posts.entries()) {
    const design = designFor(posterIdeaOf(idea, index), brand);
    const size = RULES[network].posterSize;
    const poster =
      at < posters &&
      (await previewPoster({ ...design, brand, size, logo: undefined, photo: undefined }, POSTER_WIDTH));
    const notes = [...flags.map(({ message }) => `Flag: ${message}`), ...faultsOf(judgements[at])];
    cards.push(`<article><small>${network} · ${idea.angle}</small><p>${escape(text)}</p>
${poster ? `<img src="${poster.image}" alt="${escape(poster.altText)}">` : ''}${marked(notes)}</article>`);
  }
  return `<section><h2>${escape(brief.instruction || 'From the brand profile alone')}</h2>
<p><small>${escape([brand.name, brief.postType, brief.tone, brand.language].filter(Boolean).join(' · '))}</small></p>
<div>${cards.join('\n')}</div>${marked([...new Set(outcome.failures)])}</section>`;
}

const marked = (notes: string[]) => notes.map((note) => `<mark>${escape(note)}</mark>`).join('');

function faultsOf({ invalid, lost = [], unflagged, isNearDuplicate }: Judgement): string[] {
  return [
    ...invalid.map((problem) => `Invalid: ${problem}`),
    ...lost.map((fact) => `Lost: ${fact}`),
    ...unflagged.map((figure) => `Invented and not flagged: ${figure}`),
    ...(isNearDuplicate ? ['Near-duplicate'] : []),
  ];
}
