import type { Language } from '../brand/brand.ts';

export type AnswerLanguage = Exclude<Language, 'mix'>;

// No sentence depends on a product's number or noun class, since we know neither.
const ENGLISH = {
  price: (name: string, price: string) => `The price of ${name} is ${price}.`,
  statedPrice: (price: string) => `The price is ${price}.`,
  noPrice: (name: string) => `We will confirm the price of ${name} for you.`,
  inStock: (name: string) => `We still have ${name}.`,
  soldOut: (name: string) => `Sorry, we have sold out of ${name} for now.`,
  willConfirm: (kind: string) => `We will confirm ${kind} for you.`,
  thatColour: 'the colour',
  thatSize: 'the size',
  whichOne: 'Which one would you like?',
  place: (place: string) => `Find us here: ${place}.`,
  noPlace: 'Message us, and we will send you directions.',
  noDelivery: 'Tell us where you are, and we will confirm whether we can deliver.',
  till: (till: string) => `Pay by M-Pesa to till ${till}.`,
  paybill: (paybill: string, account: string) =>
    `Pay by M-Pesa to paybill ${paybill}${account && `, account ${account}`}.`,
  noPayment: 'Message us, and we will tell you how to pay.',
  orderLink: (link: string) => `Order here: ${link}`,
  orderByPhone: (phone: string) => `Order on WhatsApp: ${phone}`,
  orderByMessage: 'Message us to order.',
  orderHere: 'Tell us how many you would like.',
  thanks: 'Thank you so much!',
};

const KISWAHILI: typeof ENGLISH = {
  price: (name, price) => `Bei ya ${name} ni ${price.replace(/^from /i, 'kuanzia ')}.`,
  statedPrice: (price) => `Bei ni ${price}.`,
  noPrice: (name) => `Tutakuthibitishia bei ya ${name}.`,
  inStock: (name) => `Bado tuna ${name}.`,
  soldOut: (name) => `Samahani, kwa sasa hatuna ${name}.`,
  willConfirm: (kind) => `Tutakuthibitishia ${kind}.`,
  thatColour: 'rangi',
  thatSize: 'saizi',
  whichOne: 'Ungependa ipi?',
  place: (place) => `Tunapatikana ${place}.`,
  noPlace: 'Tutumie ujumbe, tutakuelekeza.',
  noDelivery: 'Tuambie uko wapi, tuthibitishe kama tunaweza kukuletea.',
  till: (till) => `Lipa kwa M-Pesa, till ${till}.`,
  paybill: (paybill, account) => `Lipa kwa M-Pesa, paybill ${paybill}${account && `, akaunti ${account}`}.`,
  noPayment: 'Tutumie ujumbe, tutakueleza jinsi ya kulipa.',
  orderLink: (link) => `Agiza hapa: ${link}`,
  orderByPhone: (phone) => `Agiza kwa WhatsApp: ${phone}`,
  orderByMessage: 'Tutumie ujumbe ili kuagiza.',
  orderHere: 'Tuambie ungependa ngapi.',
  thanks: 'Asante sana!',
};

export type Wordings = typeof ENGLISH;
export const WORDINGS: Record<AnswerLanguage, Wordings> = { en: ENGLISH, sw: KISWAHILI };
