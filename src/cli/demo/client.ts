import { ACCOUNT_FIELD } from '../../contract/connect-page.ts';
import type { StepContext } from './step.ts';

/** Gives each verdict on a review link, as a client's browser would. `seen` is a post's `id:version`. */
export async function answerReview(
  { services }: StepContext,
  url: string,
  answers: { verdict: string; seen: string; note?: string }[],
): Promise<void> {
  const address = new URL(new URL(url).pathname, services.ownOrigin());
  for (const answer of answers) {
    const { status } = await fetch(address, {
      method: 'POST',
      body: new URLSearchParams(answer),
      redirect: 'manual',
    });
    if (status !== 303) throw new Error(`The review link answered ${status}.`);
  }
}

/** Connects a Page and its Instagram account through a link, as a client's browser would. */
export async function connectByLink(
  { services, control }: StepContext,
  url: string,
  page: string,
): Promise<void> {
  const address = new URL(new URL(url).pathname, services.ownOrigin());
  await control('consent', { auto: true, account: page });
  const begun = await fetch(`${address.href}/facebook`, { redirect: 'manual' });
  const headers = { cookie: begun.headers.get('set-cookie')?.split(';')[0] ?? '' };
  const offer = await fetch(begun.headers.get('location') ?? '', { headers });
  await control('consent', { auto: false });

  const boxes = (await offer.text()).match(new RegExp(`(?<=name=")${ACCOUNT_FIELD}[^"]+`, 'g')) ?? [];
  const body = new URLSearchParams(Object.fromEntries(boxes.map((name) => [name, 'on'])));
  body.set('choice', new URL(offer.url).searchParams.get('choose') ?? '');
  const thanks = await fetch(address, { method: 'POST', headers, body });
  if (!new URL(thanks.url).searchParams.has('done')) throw new Error("The demo's client connected nothing.");
}
