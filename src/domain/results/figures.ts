export const NOT_AVAILABLE = 'not available';

/** In the order in which they are shown. */
export const MEASURE_NAMES = {
  posts: 'Posts',
  views: 'Views',
  interactions: 'Interactions',
  engagement: 'Engagement',
  followers: 'Followers',
  likes: 'Likes',
  comments: 'Comments',
  shares: 'Shares',
} as const;
export type Measure = keyof typeof MEASURE_NAMES;
export const MEASURES = Object.keys(MEASURE_NAMES) as Measure[];

export const METHOD = [
  'Each figure is the latest total of the posts published in the range. A post counts once for each account that it went to.',
  'Interactions are likes, comments and shares. Engagement is interactions divided by views, over the posts whose views are known.',
  'A post is read until it is 30 days old, so recent posts are still gaining.',
  'A figure that a network does not give is "not available", and sums leave it out.',
];

export const ownFiguresNote = (network: string) =>
  `${network} allows only its own figures, for 30 days. They stand beside its posts and account, and are in no sum, rate or comparison. Its comments are not counted as questions.`;

export interface Change {
  direction: 'up' | 'down' | 'same' | 'unknown';
  text: string;
}

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

export function figureText(measure: Measure, value: number | null): string {
  if (value === null) return NOT_AVAILABLE;
  return `${numbers.format(value)}${measure === 'engagement' ? '%' : ''}`;
}

/** Shows no change against an unknown figure, and no percentage of zero. */
export function describeChange(measure: Measure, before: number | null, now: number | null): Change {
  if (before === null || now === null) return { direction: 'unknown', text: 'No comparison' };
  if (before === now) return { direction: 'same', text: 'No change' };
  const gap = Math.abs(now - before);
  const percent = (100 * gap) / before;
  let amount = `${numbers.format(percent < 10 ? percent : Math.round(percent))}%`;
  if (measure === 'engagement') amount = `${gap.toFixed(1)} points`;
  else if (measure === 'followers' || before === 0 || percent < 0.1) amount = numbers.format(gap);
  return now > before
    ? { direction: 'up', text: `Up ${amount}` }
    : { direction: 'down', text: `Down ${amount}` };
}

/** Null when none is known. */
export function sumOfKnown(values: (number | null)[]): number | null {
  return values.reduce((sum, value) => (value === null ? sum : (sum ?? 0) + value), null);
}

export const toTenths = (value: number) => Math.round(value * 10) / 10;

export const engagementOf = (interactions: number | null, views: number | null) =>
  interactions === null || !views ? null : toTenths((100 * interactions) / views);

/** How dark a cell of the heat map is, from 0 to 1. By rank, so that one viral post does not wash out the rest. */
export function heatOf(perPost: number, cells: { perPost: number }[]): number {
  // Rounded as they are shown, so that two cells that read the same look the same.
  const lighter = cells.filter((cell) => Math.round(cell.perPost) < Math.round(perPost));
  return lighter.length / Math.max(1, cells.length - 1);
}
