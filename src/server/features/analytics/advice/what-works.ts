import type { Recommendation } from '../../../../contract/analytics.ts';
import type { PostFormat } from '../../../../domain/results/post-format.ts';
import { hourName } from '../../../../domain/results/range.ts';
import { findStandouts, MIN_POSTS, type Standout } from '../../../../domain/results/standouts.ts';
import { capitalise, countOf } from '../../../../domain/text/words.ts';
import { shortDay, WEEKDAYS } from '../../../../domain/time/dates.ts';
import type { Angle } from '../../../../domain/writing/idea.ts';
import { compose, type Diary } from './actions.ts';
import type { History } from './history.ts';

const FORMATS: Record<PostFormat, string> = {
  text: 'text-only posts',
  image: 'posts with one image',
  carousel: 'posts with several images',
  video: 'videos',
  reel: 'reels',
  short: 'Shorts',
  story: 'stories',
  thread: 'threads',
};

export const ANGLES: Record<Angle, [name: string, opening: string]> = {
  offer: ['offers', 'This week only: '],
  tip: ['tips', 'Tip: '],
  question: ['questions', 'Quick question: '],
  story: ['posts that tell a story', 'It all started when '],
  behind: ['looks behind the scenes', 'Behind the scenes: '],
  event: ['invitations', 'Save the date: '],
  news: ['announcements', 'Please note: '],
  holiday: ['greetings', 'From all of us: '],
};

export function timeAdvice([best]: Standout<number>[], posts: number, diary: Diary): Recommendation {
  const hour = hourName(diary.hour);
  const action = {
    label: `Write for ${shortDay(diary.firstDay)}, ${hour}`,
    href: diary.composeOn(diary.firstDay),
  };
  if (best) {
    const evidence = `${evidenceOf(best, 'posts in that hour')} "Best times" scheduling now takes it first.`;
    return { kind: 'time', title: `Post at ${hour}`, evidence, general: false, action };
  }
  const finding =
    posts < MIN_POSTS ? '' : `No hour clearly beats the others in your ${countOf(posts, 'post')}. `;
  const evidence = `${finding}The evening, the morning commute and lunch are usual times to start with. Vary them, so that your own best hour can show.`;
  return { kind: 'time', title: `Try posting at ${hour}`, evidence, general: true, action };
}

export const STARTING_ADVICE: Recommendation = {
  kind: 'format',
  title: 'Mix your formats',
  evidence: 'Try a photo, a short video and a plain question. A format is judged once it has five posts.',
  general: true,
  action: { label: 'Write a post', href: compose() },
};

export function contentAdvice(history: History, diary: Diary): Recommendation[] {
  function advise<Key>(
    kind: Recommendation['kind'],
    keyOf: (post: History[number]) => Key | null,
    describe: (key: Key) => Recommendation['action'] & { name: string },
  ): Recommendation[] {
    const [best] = findStandouts(history, keyOf);
    if (!best) return [];
    const { name, ...action } = describe(best.key);
    return [
      {
        kind,
        title: `${capitalise(name)} do best`,
        evidence: evidenceOf(best, name),
        general: false,
        action,
      },
    ];
  }

  return [
    ...advise(
      'format',
      ({ format }) => format,
      (format) => ({ name: FORMATS[format], label: 'Write another', href: compose() }),
    ),
    ...advise(
      'angle',
      ({ angle }) => angle,
      (angle) => {
        const [name, text] = ANGLES[angle];
        return { name, label: 'Start another', href: compose({ text }) };
      },
    ),
    ...advise(
      'type',
      ({ type }) => type,
      (type) => ({ name: `${type} posts`, label: 'Generate more', href: `/ai-post-creation?type=${type}` }),
    ),
    ...advise(
      'day',
      ({ weekday }) => weekday,
      (weekday) => {
        const date = diary.next(weekday);
        return {
          name: `${WEEKDAYS[weekday]} posts`,
          label: `Write for ${shortDay(date)}`,
          href: diary.composeOn(date),
        };
      },
    ),
  ];
}

function evidenceOf({ posts, others, lift }: Standout<unknown>, name: string): string {
  const lead =
    lift >= 2
      ? `${lift.toFixed(1)} times the interactions of`
      : `${Math.round(100 * (lift - 1))}% more interactions than`;
  return `Your ${posts.toLocaleString('en')} ${name} typically got ${lead} the other ${others.toLocaleString('en')}.`;
}
