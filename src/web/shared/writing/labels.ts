import type { Language } from '../../../domain/brand/brand.ts';
import { capitalise } from '../../../domain/text/words.ts';

export const LANGUAGE_LABELS: Record<Language, string> = { en: 'English', sw: 'Kiswahili', mix: 'Light mix' };

/** Options for a `Choice`, each labelled with its own value. */
export const toOptions = <Value extends string>(values: readonly Value[]) =>
  values.map((value) => [value, capitalise(value)] as const);
