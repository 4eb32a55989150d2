export const LANGUAGES = ['en', 'sw', 'mix'] as const;
export type Language = (typeof LANGUAGES)[number];

/** What a workspace says about its business. Every field is optional, and empty when it is not given. */
export interface Brand {
  name: string;
  sells: string;
  audience: string;
  place: string;
  till: string;
  paybill: string;
  paybillAccount: string;
  whatsapp: string;
  /** Where it delivers and at what price, as a customer is told in the inbox. */
  delivery: string;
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
  place: '',
  till: '',
  paybill: '',
  paybillAccount: '',
  whatsapp: '',
  delivery: '',
  voice: '',
  samplePosts: [],
  avoidWords: [],
  colours: [],
  logoMediaId: null,
  language: 'en',
  shengWords: [],
};

/** The longest that each text may be, in characters. */
export const BRAND_LENGTHS = {
  name: 80,
  sells: 300,
  audience: 200,
  place: 100,
  paybillAccount: 30,
  delivery: 160,
  voice: 300,
  samplePost: 1000,
  word: 40,
};

/** The most items that each list may hold. */
export const BRAND_COUNTS = { samplePosts: 3, avoidWords: 50, shengWords: 20, colours: 3 };

/** Empty if it is too long for the Brand, since posts would carry a name that was cut short. */
export const businessName = (name: string) => (name.length <= BRAND_LENGTHS.name ? name : '');
