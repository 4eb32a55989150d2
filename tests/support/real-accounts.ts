/** Settings under which the real Telegram and Bluesky clients reach this sandbox, and nothing outside. */
export const realAtSandbox = (origin: string) => ({
  TELEGRAM_API_URL: `${origin}/sandbox/telegram/api`,
  BLUESKY_URL: `${origin}/sandbox/bluesky/pds`,
});

/** What the owner of a sample account would type. */
export async function sampleCredentials(user, network: string, account = 'new') {
  const code = new URL(await user.consent(network, account)).searchParams.get('code');
  return Object.fromEntries(new URLSearchParams(code));
}

/** Opens the page for a real account. `send` submits its form, and gives where it leads or what it says is wrong. */
export async function openCredentialsPage(user, network: string) {
  const body = { platform: network, kind: 'real' };
  const url = new URL((await user.call('POST /api/platforms/connect', { body })).authorizeUrl);
  async function send(typed: object, cookie = user.cookie) {
    const form = new URLSearchParams({ state: url.searchParams.get('state'), ...typed });
    const answer = await fetch(url.origin + url.pathname, {
      method: 'POST',
      body: form,
      headers: { cookie },
      redirect: 'manual',
    });
    return { status: answer.status, next: answer.headers.get('location'), page: await answer.text() };
  }
  return { url, send };
}

export async function connectReal(user, network: string, account = 'new') {
  const typed = await sampleCredentials(user, network, account);
  await (await openCredentialsPage(user, network)).send(typed);
  return typed;
}
