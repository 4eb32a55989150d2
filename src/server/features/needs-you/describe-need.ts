import type { NeedItem } from '../../../contract/needs-you.ts';
import { sharePath } from '../../../domain/site/pages.ts';
import { countOf } from '../../../domain/text/words.ts';
import { shortDay } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Need } from './find-needs.ts';
import type { Standstill } from './find-standstills.ts';

const ATTENTION = '/post-scheduler?show=attention';

type Words = Pick<NeedItem, 'title' | 'action' | 'link'>;

/** A single post opens by itself where its page can do that. */
export function describeNeed({ kind, count, firstPostId }: Need): Words {
  const posts = countOf(count, 'post');
  const [is, it] = count === 1 ? ['is', 'it'] : ['are', 'them'];
  const onlyId = count === 1 ? firstPostId : null;
  const approvals = `/approvals?show=${kind}${onlyId ? `&post=${onlyId}` : ''}`;
  switch (kind) {
    case 'unconfirmed':
      return { title: `${posts} may not have gone out`, action: `Check ${it}`, link: ATTENTION };
    case 'failed':
      return { title: `${posts} failed`, action: 'See why and retry', link: ATTENTION };
    case 'reminded':
      return {
        title: `${posts} ${is} due on WhatsApp Status`,
        action: `Share ${it}`,
        link: onlyId ? sharePath(onlyId) : ATTENTION,
      };
    case 'held':
      return { title: `${posts} ${is} held`, action: 'See why', link: ATTENTION };
    case 'changes':
      return { title: `${posts} sent back`, action: 'See what to change', link: approvals };
    case 'pending':
      return { title: `${posts} to approve`, action: `Review ${it}`, link: approvals };
    case 'questions':
      return {
        title: `${countOf(count, 'question')} from ${count === 1 ? 'a buyer' : 'buyers'}`,
        action: `Answer ${it}`,
        link: '/inbox',
      };
    case 'reconnect':
      return {
        title: `${countOf(count, 'account')} cannot post`,
        action: `Reconnect ${it}`,
        link: '/manageplatforms',
      };
  }
}

export function describeStandstill({ kind, lastComingAt }: Standstill, timeZone: string): Words {
  switch (kind) {
    case 'over-plan':
      return {
        title: 'Your plan has no room for this workspace',
        action: 'Choose which stay active',
        link: '/workspaces',
      };
    case 'paused':
      return { title: 'Posting is paused', action: 'Resume it', link: '/post-scheduler' };
    case 'unconnected':
      return { title: 'No account is connected', action: 'Connect one', link: '/manageplatforms' };
    case 'dry':
      return {
        title: lastComingAt
          ? `Posts run out on ${shortDay(dateIn(lastComingAt, timeZone))}`
          : 'Nothing is scheduled',
        action: 'Create posts',
        link: '/ai-post-creation',
      };
  }
}
