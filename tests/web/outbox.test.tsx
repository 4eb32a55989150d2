import { screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { DAY } from '../../src/domain/time/durations.ts';
import { OfflineNotices } from '../../src/web/app/offline-notices.tsx';
import { addWaiting, waitingPosts } from '../../src/web/features/composer/outbox/outbox.ts';
import { sendWaiting } from '../../src/web/features/composer/outbox/send-waiting.ts';
import { forgetSession } from '../../src/web/shared/session/sign-in.ts';
import {
  breakCalls,
  fill,
  logIn,
  lostAnswer,
  noSignal,
  press,
  refusal,
  show,
  valueOf,
} from './support/browser.tsx';
import { NEXT_YEAR, openComposer, textsOf } from './support/composer.tsx';

const SAVES = /POST \/api\/save-post|PUT \/api\/posts\//;
const waitingTexts = () => waitingPosts().map(({ submission }) => submission.content.text);

/** Saves a text in the open composer with no signal, and then brings the signal back. */
async function saveOffline(text: string, button = 'Schedule', fault = noSignal) {
  const mend = breakCalls(SAVES, fault);
  await fill('Text', text);
  await press(button);
  await waitFor(() => expect(waitingTexts()).toContain(text));
  await waitFor(() => expect(screen.getByLabelText('Text').closest('fieldset').disabled).toBe(false));
  mend();
}

async function withWaiting(...texts: string[]) {
  const user = await logIn('Facebook');
  await openComposer();
  for (const text of texts) await saveOffline(text);
  return user;
}

describe('a post that is saved with no signal', () => {
  it('leaves the composer empty for the next one', async () => {
    await withWaiting('Comb honey');
    expect(await valueOf('Text')).toBe('');
  });

  it('stays in the composer if 50 are already waiting', async () => {
    await withWaiting('Comb honey');
    const [first] = waitingPosts();
    for (let count = 1; count < 50; count++) addWaiting({ ...first, id: String(count) });
    breakCalls(SAVES, noSignal);
    await fill('Text', 'One too many');
    await press('Schedule');
    await screen.findByText(/No answer came/);
    expect(await valueOf('Text')).toBe('One too many');
  });

  it('moves back into the composer to be edited', async () => {
    await withWaiting('Comb honey');
    await openComposer({ waiting: waitingPosts()[0].id });
    expect(await valueOf('Text')).toBe('Comb honey');
    expect(waitingTexts()).toEqual([]);
  });

  it('is deleted at logout', async () => {
    await withWaiting('Comb honey');
    forgetSession();
    expect(waitingTexts()).toEqual([]);
  });
});

describe('sending the outbox', () => {
  it('empties it', async () => {
    const user = await withWaiting('Comb honey');
    await sendWaiting(user.id);
    expect(waitingTexts()).toEqual([]);
  });

  it('gives each post a slot of its own, in the order of saving', async () => {
    const user = await withWaiting('First', 'Second');
    await sendWaiting(user.id);
    const timeOf = Object.fromEntries(
      (await user.posts()).map((post) => [post.postText, Date.parse(post.scheduledTime)]),
    );
    expect(timeOf.First).toBeLessThan(timeOf.Second);
  });

  it('does not double a post whose first save did arrive', async () => {
    const user = await withWaiting();
    await saveOffline('It arrived after all', 'Schedule', lostAnswer);
    await sendWaiting(user.id);
    expect(await textsOf(user)).toEqual(['It arrived after all']);
  });

  it("leaves another user's posts alone", async () => {
    await withWaiting('Comb honey');
    await sendWaiting('someone-else');
    expect(waitingTexts()).toEqual(['Comb honey']);
  });

  it.each([
    ['no signal', noSignal],
    ['an ended session', refusal(401, 'Log in again.')],
    ['a rate limit', refusal(429, 'Too many requests.')],
    ['a server error', refusal(500, 'Something went wrong.')],
  ])('tries a post again after %s', async (_cause, fault) => {
    const user = await withWaiting('Comb honey');
    const mend = breakCalls(SAVES, fault);
    await sendWaiting(user.id);
    mend();
    await sendWaiting(user.id);
    expect(await textsOf(user)).toEqual(['Comb honey']);
  });

  it('keeps a refused post with its reason, and does not send it again', async () => {
    const user = await withWaiting('Comb honey');
    const mend = breakCalls(SAVES, refusal(402, 'Your plan has no posts left.'));
    await sendWaiting(user.id);
    mend();
    await sendWaiting(user.id);
    expect(waitingPosts()).toMatchObject([{ refusal: 'Your plan has no posts left.' }]);
  });

  it('lists a refused post with its reason', async () => {
    await withWaiting('Comb honey');
    breakCalls(SAVES, refusal(402, 'Your plan has no posts left.'));
    show(<OfflineNotices />);
    expect(await screen.findByText('Not saved. Your plan has no posts left.')).toBeTruthy();
  });

  it('does not publish a "post now" that has waited over a day', async () => {
    const user = await withWaiting();
    (await screen.findByRole('radio', { name: 'Now' })).click();
    vi.setSystemTime(Date.now() - 2 * DAY);
    await saveOffline('Half price today only', 'Post now');
    vi.useRealTimers();
    await sendWaiting(user.id);
    expect(waitingPosts()[0].refusal).toContain('more than an hour in the past');
  });
});

describe('an edit that is saved with no signal', () => {
  async function withWaitingEdit() {
    const user = await logIn('Facebook');
    const { id } = await user.save({
      platform: 'Facebook',
      text: 'Honey',
      scheduledTime: `${NEXT_YEAR}-06-04T09:00`,
    });
    await openComposer({ post: id });
    await saveOffline('Raw honey', 'Save changes');
    await openComposer({ post: id });
    return user;
  }

  it('is where the next edit of that post begins', async () => {
    await withWaitingEdit();
    expect(await valueOf('Text')).toBe('Raw honey');
  });

  it('is replaced by the next edit', async () => {
    await withWaitingEdit();
    await saveOffline('Pure honey', 'Save changes');
    expect(waitingTexts()).toEqual(['Pure honey']);
  });

  it('changes the post when it is sent', async () => {
    const user = await withWaitingEdit();
    await sendWaiting(user.id);
    expect(await textsOf(user)).toEqual(['Raw honey']);
  });
});
