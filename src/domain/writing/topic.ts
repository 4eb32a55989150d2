export const TOPIC_KINDS = [
  'offer',
  'event',
  'notice',
  'hiring',
  'thanks',
  'apology',
  'introduction',
  'advice',
] as const;
export type TopicKind = (typeof TOPIC_KINDS)[number];

export const TOPIC_KIND_NAMES: Record<TopicKind, string> = {
  offer: 'Offer',
  event: 'Event',
  notice: 'Notice',
  hiring: 'Hiring',
  thanks: 'Thanks',
  apology: 'Apology',
  introduction: 'Introduction',
  advice: 'Advice',
};

export const MAX_TOPICS = 60;

/** One thing to say. Every fact is the user's own, and one that they did not give is empty. */
export interface Topic {
  kind: TopicKind;
  /** The product, event or job. Empty when the reader is unsure, and then `words` is used alone. */
  name: string;
  /** As a post states it, such as "KES 850 for 500g". */
  price: string;
  /** Its product's own price, which applies again once a sale is over. */
  listPrice?: string;
  /** `YYYY-MM-DD`: an event's day, a deadline, or the last day of an offer's price. */
  date: string | null;
  place: string;
  phone: string;
  /** Whole statements that go with it, such as sizes, terms or what the brief says of all its topics. */
  details: string[];
  /** The part of the brief that it was read from, as typed. It may be an instruction to the writer. */
  words: string;
}

export const BLANK_TOPIC: Omit<Topic, 'kind'> = {
  name: '',
  price: '',
  date: null,
  place: '',
  phone: '',
  details: [],
  words: '',
};
