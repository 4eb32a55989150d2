/** What is known only when a page is served. An empty text means "not set", and its part is left out. */
export const NO_FACTS = {
  companyName: 'Chapisha',
  year: '',
  supportEmail: '',
  phone: '',
  phoneLink: '',
  address: '',
  /** Says which of the details above are only samples. */
  sampleNote: '',
  sandbox: '',
  publicUrl: '',
  /** Unset on a private install, which has no plans to sell. */
  selling: '',
  /** What Starter's card may promise: a community only where there is one. */
  freeSupport: 'Support by contact form',
  // The outcome of a contact form sent without JavaScript, and what was typed in it.
  formSent: '',
  formProblem: '',
  typedName: '',
  typedEmail: '',
  typedSubject: '',
  typedMessage: '',
};

export type SiteFacts = typeof NO_FACTS;

export const CONTACT_LIMITS = { name: 100, email: 254, subject: 150, message: 5000 };
