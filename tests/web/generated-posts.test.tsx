import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { ShareDialog } from '../../src/web/features/approvals/share-dialog.tsx';
import GeneratedPosts from '../../src/web/features/generated-posts/generated-posts.tsx';
import { breakCalls, closePage, fill, logIn, noSignal, press, show, valueOf } from './support/browser.tsx';
import { NEXT_YEAR, textsOf } from './support/composer.tsx';

const EDITS = /PUT \/api\/generated-posts\//;

/** Has one post written for these platforms, and opens it for review. */
async function review(platforms = ['Facebook'], startTime = `${NEXT_YEAR}-06-04T09:00`) {
  const user = await logIn(...platforms);
  const instruction = 'Pure Baringo honey, KES 850 for 500g';
  const { id } = await user.call('POST /api/runs', {
    body: { instruction, platforms, plan: 'one', startTime },
  });
  const params = { id };
  await expect
    .poll(() => user.call('GET /api/runs/:id', { params }), { timeout: 30_000 })
    .toMatchObject({ writing: false });

  async function open() {
    closePage();
    show(<GeneratedPosts runId={id} isNew={false} ShareDialog={ShareDialog} onDiscarded={() => {}} />);
    await screen.findByText('Save & Schedule');
  }
  await open();
  const textOnServer = async () => (await user.call('GET /api/runs/:id/posts', { params })).posts[0].text;
  return { user, reload: open, textOnServer };
}

async function scheduleAll(tick?: RegExp) {
  await press('Schedule all');
  const dialog = within((await screen.findByText('Schedule 1 post?')).closest('dialog'));
  if (tick) fireEvent.click(dialog.getByLabelText(tick));
  fireEvent.click(dialog.getByText('Schedule all'));
  await screen.findByText('1 post scheduled.');
}

describe('an edit of a card', () => {
  it('reaches the server by itself', async () => {
    const { textOnServer } = await review();
    await fill('Facebook text', 'Edited by the owner');
    await waitFor(async () => expect(await textOnServer()).toBe('Edited by the owner'));
  });

  it('is in the post that is scheduled straight after it', async () => {
    const { user } = await review();
    await fill('Facebook text', 'Edited by the owner');
    await press('Save & Schedule');
    await screen.findByText('See all posts');
    expect(await textsOf(user)).toEqual(['Edited by the owner']);
  });

  it('survives a reload with no signal', async () => {
    const { reload } = await review();
    breakCalls(EDITS, noSignal);
    await fill('Facebook text', 'Typed in a matatu');
    await reload();
    expect(await valueOf('Facebook text')).toBe('Typed in a matatu');
  });

  it('stops Schedule all for as long as it cannot be sent', async () => {
    await review();
    breakCalls(EDITS, noSignal);
    await fill('Facebook text', 'Typed in a matatu');
    await press('Schedule all');
    await screen.findByText('Your last changes are only on this device.');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  it('cannot be scheduled while it is too long for its network', async () => {
    await review(['X']);
    await fill('X (Twitter) text', `${'a'.repeat(277)}🇰🇪👍🏾`);
    expect(screen.getByRole('alert').textContent).toContain('it counts 281 characters');
    expect(screen.getByRole('button', { name: 'Save & Schedule' })).toHaveProperty('disabled', true);
  });
});

describe("a card's tools", () => {
  it('restore a post that was dropped', async () => {
    await review();
    const text = await valueOf('Facebook text');
    await press('Drop');
    await press('Restore');
    expect(await valueOf('Facebook text')).toBe(text);
  });

  it('undo a rewrite', async () => {
    await review();
    const text = await valueOf('Facebook text');
    await press('Rewrite');
    await press('Kiswahili');
    await waitFor(async () => expect(await valueOf('Facebook text')).not.toBe(text));
    await press('Undo the rewrite');
    expect(await valueOf('Facebook text')).toBe(text);
  });
});

describe('Schedule all', () => {
  it('leaves out a network that was unticked', async () => {
    const { user } = await review(['Facebook', 'X']);
    fireEvent.click(screen.getByRole('checkbox', { name: /^Facebook/ }));
    await scheduleAll();
    expect(await user.posts()).toMatchObject([{ deliveries: [{ network: 'x' }] }]);
  });

  it('moves a post whose time has come to a later one', async () => {
    const { user } = await review(['Facebook'], 'now');
    await scheduleAll();
    expect(Date.parse((await user.posts())[0].scheduledTime)).toBeGreaterThan(Date.now());
  });

  it('sends a post whose time has come when it is told to', async () => {
    const { user } = await review(['Facebook'], 'now');
    await scheduleAll(/^Send 1 post now/);
    expect(Date.parse((await user.posts())[0].scheduledTime)).toBeLessThanOrEqual(Date.now());
  });
});

describe('sending a plan to the client', () => {
  it('is under "More" for someone who works alone, and holds the posts before there is a link', async () => {
    const { user } = await review();
    expect((await screen.findByText('Send this plan to the client')).closest('details')).not.toBeNull();
    await press('Send this plan to the client');
    await screen.findByText('Send 1 post to the client?');
    await press('Continue');
    await screen.findByText('1 post, in one link.');
    expect(await user.posts()).toMatchObject([{ deliveries: [{ holds: ['approval'] }] }]);
    await press('Make the link');
    const url = await valueOf('Review link');
    expect(await user.call('GET /api/review-links')).toMatchObject([{ url, posts: 1 }]);
  });
});
