/** Subscribes a simulated browser, whose push service answers its first pushes with `refusals`. */
export async function subscribe(app, user, refusals: number[] = []) {
  const { publicKey } = await user.call('GET /api/push');
  const answer = await fetch(`${app.origin}/sandbox/push/subscribe`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ applicationServerKey: publicKey, refusals }),
  });
  const body: any = await answer.json();
  await user.call('PUT /api/push', { body });
  async function received() {
    await app.runJobs('send-push');
    const texts: any = await (await fetch(body.endpoint)).json();
    return texts.map((text) => JSON.parse(text));
  }
  return { body, received };
}
