import { BLANK_BRAND, type Brand } from '../brand/brand.ts';

export const CONTACTS = ['whatsapp', 'till', 'paybill', 'paybillAccount', 'place'] as const;
export type Contact = (typeof CONTACTS)[number];

export interface Named {
  id: string;
  name: string;
}

export interface ProductFacts extends Named {
  price: string;
  soldOut: boolean;
}

/** What is true of a workspace now. */
export interface Facts {
  products: ProductFacts[];
  contacts: Pick<Brand, Contact>;
}

/** A product as it was when the post was written. `soldOut` is true only if the post says so. */
export interface StatedProduct extends ProductFacts {
  isNamed: boolean;
  isPriced: boolean;
}

/** A price that holds only between two days. */
export interface Offer extends Named {
  price: string;
  /** The price outside those days, or empty. */
  usual: string;
  from: string | null;
  until: string;
}

/** Words that name a day, and the range of days on which they are still true. */
export interface StatedDay {
  words: string;
  date: string;
  /** The day from which "tomorrow" and its like were counted. */
  saidOn: string;
  from: string | null;
  until: string;
}

/** The facts that one delivery states, in its text and on its posters. */
export interface Stated {
  products: StatedProduct[];
  offers: Offer[];
  contacts: Partial<Record<Contact, string>>;
  days: StatedDay[];
  /** For a post that only says that something is coming: the day on which it comes. */
  teases?: string | undefined;
  /** The keys of the untruths with which a person chose to send it. */
  accepted: string[];
}

export const NO_FACTS: Facts = { products: [], contacts: BLANK_BRAND };

export const statesNothing = (stated: Stated): boolean =>
  !restsOnFacts(stated) && stated.offers.length + stated.days.length === 0 && !stated.teases;

/** Whether checking it needs the workspace's facts, and not only the date. */
export const restsOnFacts = (stated: Stated | null): boolean =>
  stated !== null && (stated.products.length > 0 || Object.keys(stated.contacts).length > 0);
