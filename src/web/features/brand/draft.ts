import type { MediaItem } from '../../../contract/media.ts';
import type { Brand } from '../../../domain/brand/brand.ts';
import type { Output } from '../../api/client.ts';

export type Saved = Output<'GET /api/brand'>;

/** The profile as the form holds it: lists of words are still the text that was typed. */
export interface Draft extends Omit<Brand, 'avoidWords' | 'shengWords' | 'logoMediaId' | 'products'> {
  avoidWords: string;
  shengWords: string;
  logo: MediaItem | null;
}

export interface SectionProps {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
}

type TextKey = { [Key in keyof Draft]: string extends Draft[Key] ? Key : never }[keyof Draft];

/** The props that tie a field to one of the draft's texts. */
export function bind({ draft, onChange }: SectionProps, key: TextKey) {
  return {
    value: draft[key],
    onChange: ({ target }: { target: { value: string } }) => onChange({ [key]: target.value }),
  };
}

export function toDraft({
  brand: { logoMediaId: _logoId, products: _products, ...brand },
  logo,
}: Saved): Draft {
  return { ...brand, logo, avoidWords: brand.avoidWords.join(', '), shengWords: brand.shengWords.join(', ') };
}

export function toBrand({ logo, ...draft }: Draft) {
  return {
    ...draft,
    // Products are saved apart. A list here, as in a draft that an earlier release kept, would replace them.
    products: undefined,
    samplePosts: filled(draft.samplePosts),
    avoidWords: filled(draft.avoidWords.split(',')),
    shengWords: filled(draft.shengWords.split(',')),
    logoMediaId: logo?.id ?? null,
  };
}

const filled = (texts: string[]) => texts.map((text) => text.trim()).filter(Boolean);
