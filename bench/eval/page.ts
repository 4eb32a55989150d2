import type { Judgement } from './judge.ts';
import type { Outcome } from './write.ts';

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

export function sectionOf({ brief, ideas, refusal, failures }: Outcome, judgements: Judgement[]): string {
  const cards = ideas.map(({ angle, picture, wordings }, at) => {
    const { fingerprint, label, invalid, invented } = judgements[at];
    const faults = [
      ...invalid.map((problem) => `Invalid: ${problem}`),
      ...invented.map((figure) => `Invented: ${figure}`),
    ];
    const texts = wordings.map(({ network, text }) => `<small>${network}</small><p>${escape(text)}</p>`);
    return `<article><small>${fingerprint} · ${angle} · ${escape([label?.verdict ?? 'no label', label?.why].filter(Boolean).join(': '))}</small>
${picture && `<img src="${picture}" alt="">`}${texts.join('')}${marked(faults)}</article>`;
  });
  return `<section><h2>${escape(brief.instruction)}</h2><div>${cards.join('\n')}</div>${marked([...(refusal ? [refusal] : []), ...failures])}</section>`;
}

const marked = (notes: string[]) => notes.map((note) => `<mark>${escape(note)}</mark>`).join('');
