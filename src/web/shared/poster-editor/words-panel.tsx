import type { ChangeEvent } from 'react';
import { MAX_POSTER_WORDS, type PosterWords } from '../../../domain/posters/design.ts';
import { TextArea, TextField } from '../../ui/fields.tsx';
import type { PanelProps } from './draft.ts';

export function WordsPanel({ draft: { words }, onChange }: PanelProps) {
  const field = (name: keyof PosterWords) => ({
    value: words[name],
    maxLength: MAX_POSTER_WORDS[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange({ words: { ...words, [name]: target.value } }),
  });
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextArea
        label="Headline"
        rows={2}
        required
        className="col-span-2"
        placeholder="A few words work best"
        {...field('headline')}
      />
      <TextField label="Label" placeholder="New" {...field('label')} />
      <TextField label="Price or date" placeholder="KES 850" {...field('badge')} />
      <TextArea label="Details" optional rows={2} className="col-span-2" {...field('detail')} />
      <TextField
        label="Contact line"
        optional
        className="col-span-2"
        placeholder="WhatsApp number, till or place"
        {...field('contact')}
      />
    </div>
  );
}
