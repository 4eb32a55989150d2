// Apart from `pages.ts`, which every page loads, because `listNames` takes a slow phone 60 ms the first time.
import { listNames, NETWORKS } from '../networks/network.ts';
import { HOME_TITLE, type PagePath } from './pages.ts';

export const HOME_TAGS = {
  title: HOME_TITLE,
  description: `Write, schedule and publish posts to ${listNames(NETWORKS)} from your phone. Made for Kenya, priced in shillings, free to start.`,
};

/** The pages that are readable without JavaScript and listed in the sitemap, with their tags. */
export const PRERENDERED = {
  '/': { file: 'landing', ...HOME_TAGS },
  '/privacy': {
    file: 'privacy',
    title: 'Privacy Policy · Chapisha',
    description: 'What Chapisha collects and why, who receives it, and how to see, correct or delete it.',
  },
  '/terms': {
    file: 'terms',
    title: 'Terms of Service · Chapisha',
    description: 'The terms for using Chapisha: your account, your content, plans and payment.',
  },
  '/contact': {
    file: 'contact',
    title: 'Contact · Chapisha',
    description: 'Send a message to Chapisha support. Office hours are Mon-Fri 9:00-17:00 EAT.',
  },
} satisfies Partial<Record<PagePath, object>>;
