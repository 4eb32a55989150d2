export const LANGUAGES = ['en', 'sw', 'mix'] as const;
export type Language = (typeof LANGUAGES)[number];

/** What a workspace says about its business. Everything is optional: unsaid is empty. */
export interface Brand {
  name: string;
  sells: string;
  audience: string;
  products: { name: string; price: string }[];
  place: string;
  till: string;
  paybill: string;
  paybillAccount: string;
  whatsapp: string;
  voice: string;
  samplePosts: string[];
  avoidWords: string[];
  /** As `#rrggbb`, the main one first. */
  colours: string[];
  logoMediaId: string | null;
  language: Language;
  shengWords: string[];
}

export const BLANK_BRAND: Brand = {
  name: '',
  sells: '',
  audience: '',
  products: [],
  place: '',
  till: '',
  paybill: '',
  paybillAccount: '',
  whatsapp: '',
  voice: '',
  samplePosts: [],
  avoidWords: [],
  colours: [],
  logoMediaId: null,
  language: 'en',
  shengWords: [],
};
