import { LRUCache } from 'lru-cache';
import type { Calendar } from '../../../contract/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import { EncodedAnswer } from '../../infra/http/encoded-answer.ts';
import { postsBetween, stampOf, type Period } from './calendar-posts.ts';

const MOST_BYTES = 8_000_000;
/** A calendar with fewer posts is not cached, since reading it costs about as much as checking the cache. */
const LEAST_POSTS = 50;

/**
 * An open calendar asks again every minute, and a busy one has mostly not changed. Its last answer is
 * sent again only once the database has confirmed that, so no write, by any process, need know of this.
 */
export function keptCalendars(db: Db) {
  const kept = new LRUCache<string, { stamp: string; answer: EncodedAnswer<Calendar> }>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ answer }) => answer.json.length,
  });

  return async function read(period: Period, limitedTo: Calendar['limitedTo']) {
    const key = JSON.stringify([period, limitedTo]);
    const last = kept.get(key);
    if (last && last.stamp === (await stampOf(db, period))) return last.answer;

    const { stamp, ...found } = await postsBetween(db, period);
    const calendar = { timeZone: period.timeZone, limitedTo, ...found };
    kept.delete(key);
    if (stamp === null || found.posts.length < LEAST_POSTS) return calendar;
    const answer = new EncodedAnswer<Calendar>(calendar);
    kept.set(key, { stamp, answer });
    return answer;
  };
}
