import { screen, waitFor } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { queryClient } from '../../src/web/api/queries.ts';
import { BLANK_DRAFT, NO_OVERRIDES } from '../../src/web/features/composer/draft.ts';
import { withTagsMoved } from '../../src/web/features/composer/move-tags.ts';
import { readState, storeState } from '../../src/web/ui/stored-state.ts';
import { breakCalls, fill, logIn, press, proxyTimeout, valueOf } from './support/browser.tsx';
import { NEXT_YEAR, openComposer, textsOf } from './support/composer.tsx';

async function schedule() {
  await press('Schedule');
  await screen.findByText('See it in the Scheduler');
}

/** Presses a button whose save reaches the server, though its answer never comes back. */
async function saveUnanswered(button: string) {
  const mend = breakCalls(/POST \/api\/save-post|PUT \/api\/posts\//, proxyTimeout);
  await press(button);
  await screen.findByText(/No answer came/);
  mend();
}

describe('a new post', () => {
  it('keeps its text through a reload', async () => {
    await logIn('Facebook');
    await openComposer();
    await fill('Text', 'Half a thought');
    await openComposer();
    expect(await valueOf('Text')).toBe('Half a thought');
  });

  it('is gone from the browser once it is saved', async () => {
    await logIn('Facebook');
    await openComposer({ text: 'Market day' });
    await schedule();
    await openComposer();
    expect(await valueOf('Text')).toBe('');
  });

  it('is set aside, and can be continued, when a calendar slot starts another', async () => {
    await logIn('Facebook');
    await openComposer({ text: 'Half a thought' });
    await openComposer({ at: `${NEXT_YEAR}-06-04T09:00` });
    await press('Continue');
    expect(await valueOf('Text')).toBe('Half a thought');
  });

  it("sets another tab's draft aside in place of overwriting it", async () => {
    await logIn('Facebook');
    await openComposer();
    storeState('compose', {
      draft: { ...BLANK_DRAFT, text: 'Typed in another tab' },
      aside: [],
      tab: 'other',
    });
    await fill('Text', 'Typed here');
    await press('Continue');
    expect(await valueOf('Text')).toBe('Typed in another tab');
  });

  it("sends an account's own text to that account alone", async () => {
    const user = await logIn('Facebook', 'X');
    await openComposer({ text: 'Fresh honey' });
    await press(/^Edit for .* on X/);
    await fill('Text for X', 'Asali mpya');
    await schedule();
    const [post] = await user.posts();
    const sent = post.deliveries.map(({ network, text }) => [network, text ?? post.postText]);
    expect(Object.fromEntries(sent)).toEqual({ facebook: 'Fresh honey', x: 'Asali mpya' });
  });

  it('keeps its order link through an edit, except where it was left off', async () => {
    const user = await logIn('Facebook', 'X');
    await user.call('PUT /api/brand', { body: { whatsapp: '0712 345 678' } });
    await openComposer({ text: 'Honey to order' });
    await screen.findByText(/^X charges about 13 times/);
    (await screen.findByLabelText('Add an order link')).click();
    (await screen.findByLabelText(/^Leave it off X/)).click();
    await schedule();
    await openComposer({ post: (await user.posts())[0].id });
    await fill('Text', 'Comb honey to order');
    await press('Save changes');
    await waitFor(async () => expect(await textsOf(user)).toEqual(['Comb honey to order']));
    const [{ deliveries }] = await user.posts();
    expect(deliveries.map(({ options }) => options.orderLink)).toEqual([true, false]);
  });

  it('gets a warning if it is very like another', async () => {
    const user = await logIn('Facebook');
    await user.save({
      platform: 'Facebook',
      text: 'Comb honey is back on the shelf today',
      scheduledTime: `${NEXT_YEAR}-06-04T09:00`,
    });
    await openComposer({ text: 'Comb honey is back on the shelf today!', at: `${NEXT_YEAR}-06-05T09:00` });
    expect(await screen.findByText('This is very like another post on Facebook.')).toBeTruthy();
  });

  it('is not sent while a network would refuse it', async () => {
    await logIn('X');
    await openComposer({ text: 'a'.repeat(281) });
    await press('Schedule');
    expect(await screen.findByText(/^Mend what is marked above first/)).toBeTruthy();
  });
});

describe('a new post whose save got no answer', () => {
  async function afterLostAnswer() {
    const user = await logIn('Facebook');
    await openComposer({ text: 'Comb honey is back' });
    await saveUnanswered('Schedule');
    return user;
  }

  it('says so after a reload', async () => {
    await afterLostAnswer();
    await openComposer();
    expect(screen.queryByText('Your last save of this post got no answer.')).not.toBeNull();
  });

  it('is made once when it is saved again', async () => {
    const user = await afterLostAnswer();
    await schedule();
    expect(await textsOf(user)).toEqual(['Comb honey is back']);
  });

  it('is updated, and not doubled, when it is changed and saved again', async () => {
    const user = await afterLostAnswer();
    await openComposer();
    await fill('Text', 'Comb honey is back today');
    await schedule();
    expect(await textsOf(user)).toEqual(['Comb honey is back today']);
  });

  it('is left alone by a post that is written after the text was erased', async () => {
    const user = await afterLostAnswer();
    await fill('Text', '');
    await fill('Text', 'Candles are in');
    await schedule();
    expect((await textsOf(user)).toSorted()).toEqual(['Candles are in', 'Comb honey is back']);
  });
});

describe('a draft that another tab has already saved', () => {
  async function inSecondTab() {
    const user = await logIn('Facebook');
    await openComposer({ text: 'Open in two tabs' });
    const asTheSecondTabHasIt = readState('compose');
    await schedule();
    storeState('compose', asTheSecondTabHasIt);
    await openComposer();
    return user;
  }

  it('makes no second post if it is unchanged', async () => {
    const user = await inSecondTab();
    await schedule();
    expect(await textsOf(user)).toEqual(['Open in two tabs']);
  });

  it('becomes a post of its own if it was changed', async () => {
    const user = await inSecondTab();
    await fill('Text', 'Something else');
    await schedule();
    expect((await textsOf(user)).toSorted()).toEqual(['Open in two tabs', 'Something else']);
  });
});

describe('an unfinished edit', () => {
  async function editing() {
    const user = await logIn('Facebook');
    const { id } = await user.save({
      platform: 'Facebook',
      text: 'Honey',
      scheduledTime: `${NEXT_YEAR}-06-04T09:00`,
    });
    await openComposer({ post: id });
    await fill('Text', 'Raw honey');
    const params = { id };
    return {
      saved: () => user.post(id),
      reload: () => openComposer({ post: id }),
      moveElsewhere: () =>
        user.call('POST /api/posts/:id/move', {
          params,
          body: { scheduledTime: `${NEXT_YEAR}-06-06T10:00` },
        }),
      editElsewhere: () =>
        user.call('PUT /api/posts/:id', { params, body: { version: 1, text: "A teammate's" } }),
    };
  }

  it('takes in a time that was moved meanwhile', async () => {
    const { moveElsewhere, reload } = await editing();
    await moveElsewhere();
    await reload();
    expect(await valueOf(/^Date and time/)).toBe(`${NEXT_YEAR}-06-06T10:00`);
  });

  it('says that the post was changed meanwhile', async () => {
    const { moveElsewhere, reload } = await editing();
    await moveElsewhere();
    await reload();
    expect(screen.queryByText(/This post was changed after you began/)).not.toBeNull();
  });

  it('keeps its own text when it takes in a new time', async () => {
    const { moveElsewhere, reload } = await editing();
    await moveElsewhere();
    await reload();
    expect(await valueOf('Text')).toBe('Raw honey');
  });

  it('does not undo a move that it never saw', async () => {
    const { moveElsewhere, saved } = await editing();
    await moveElsewhere();
    await press('Save changes');
    await waitFor(async () => expect((await saved()).postText).toBe('Raw honey'));
    expect((await saved()).scheduledTime).toBe(`${NEXT_YEAR}-06-06T07:00:00.000Z`);
  });

  it("does not overwrite a teammate's text unasked", async () => {
    const { editElsewhere, saved } = await editing();
    await editElsewhere();
    await press('Save changes');
    await screen.findByRole('button', { name: 'Keep mine' });
    expect((await saved()).postText).toBe("A teammate's");
  });

  it("replaces a teammate's text after Keep mine", async () => {
    const { editElsewhere, reload, saved } = await editing();
    await editElsewhere();
    await reload();
    await press('Keep mine');
    await press('Save changes');
    await waitFor(async () => expect((await saved()).postText).toBe('Raw honey'));
  });

  it("sees no conflict in a product's price that it changed everywhere", async () => {
    const user = await logIn('Facebook');
    const { product } = await user.call('POST /api/products', { body: { name: 'Honey', price: 'KES 500' } });
    const { id } = await user.save({
      platform: 'Facebook',
      text: 'Honey at KES 500',
      productIds: [product.id],
      scheduledTime: `${NEXT_YEAR}-06-04T09:00`,
    });
    await openComposer({ post: id });
    await fill('Text', 'Raw Honey at KES 450');
    await press('Change it everywhere');
    await press('Make the change');
    await waitFor(() => expect(queryClient.isMutating()).toBe(0));
    await waitFor(() => expect(screen.queryByText('Make the change')).toBeNull());
    await press('Save changes');
    await waitFor(async () => expect(await textsOf(user)).toEqual(['Raw Honey at KES 450']));
  });

  it('sees no conflict in its own save whose answer was lost', async () => {
    const { saved } = await editing();
    await saveUnanswered('Save changes');
    await fill('Text', 'Pure honey');
    await press('Save changes');
    await waitFor(async () => expect((await saved()).postText).toBe('Pure honey'));
  });
});

it.each([
  ['moved', 'bca', [{ username: 'baker', file: 0 }]],
  ['left after another is removed', 'bc', [{ username: 'baker', file: 0 }]],
  ['made into a poster', 'apc', [{ username: 'baker', file: 1 }]],
  ['removed', 'ac', undefined],
])('an Instagram tag follows a photo that is %s', (_, order, tags) => {
  const files = (ids: string): any[] => ids.split('').map((id) => ({ id }));
  const instagram = { ...NO_OVERRIDES, options: { peopleTags: [{ username: 'baker', file: 1 }] } };
  const draft = { ...BLANK_DRAFT, media: files('abc'), own: { instagram } };
  expect(withTagsMoved(draft, { media: files(order) }).own.instagram.options.peopleTags).toEqual(tags);
});
