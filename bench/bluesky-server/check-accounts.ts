import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import type { Owner, Rig } from './product.ts';
import type { Person } from './server.ts';

export async function checkAccounts(rig: Rig) {
  for (const group of [checkConnecting, checkSessions, checkEndings]) await group(rig);
}

async function checkConnecting({ server, product, check }: Rig) {
  // Some password managers make passwords of this shape.
  const person = await server.newPerson('mgeni', 'main-pass-word-2345');
  const owner = await product.newOwner(person);

  async function assertRefused(typed: object, words: RegExp) {
    assert.match((await owner.connect(typed)) ?? 'It was connected.', words);
    assert.deepEqual(await owner.channels(), []);
  }

  await check('A wrong password is refused', () =>
    assertRefused({ password: 'aaaa-bbbb-cccc-dddd' }, /does not accept that app password/),
  );
  await check('A handle that nobody has is refused', () =>
    assertRefused({ handle: 'hakuna.test' }, /does not accept that app password/),
  );
  await check('A main password is refused without being sent', async () => {
    await assertRefused({ password: 'my main password' }, /Never give your main password/);
    assert.deepEqual(server.proxy.outcomesOf('createSession'), []);
  });
  await check('A revoked app password is refused', async () => {
    const { password } = await person.send('server.createAppPassword', { name: 'Old' });
    await person.send('server.revokeAppPassword', { name: 'Old' });
    await assertRefused({ password }, /does not accept that app password/);
  });
  await check('A deactivated account is refused, and is left with no session of ours', async () => {
    const away = await server.newPerson('likizo');
    await away.send('server.deactivateAccount', {});
    await assertRefused({ handle: away.handle, password: away.password }, /deactivated/);
    assert.equal((await away.sessions()).length, 1);
  });
  await check(
    'A main password in the shape of an app password is refused, and its session ended',
    async () => {
      await assertRefused({ password: person.mainPassword }, /main password/);
      assert.equal((await person.sessions()).length, 1);
    },
  );
  await check(
    'A copied handle, an email address and a typed server all connect the one account',
    async () => {
      const ways = [{ handle: '\u202A@Mgeni.test\u202C' }, { handle: 'mgeni@example.com' }];
      for (const typed of [...ways, { server: `${server.proxy.origin}/` }])
        assert.equal(await owner.connect(typed), undefined);
      assert.deepEqual(
        (await owner.channels()).map(({ handle, sandbox }) => [handle, sandbox]),
        [['mgeni.test', false]],
      );
    },
  );
}

async function checkSessions({ server: { proxy, jwtSecret, call }, product, check }: Rig) {
  const owner = await product.connectedOwner('fundi');

  /** The same token as our server would have signed it long ago, since its clock cannot be moved. */
  function expired(token: string) {
    const [header, claims] = token.split('.');
    const old = { ...JSON.parse(String(Buffer.from(claims, 'base64url'))), iat: 1, exp: 2 };
    const signed = `${header}.${Buffer.from(JSON.stringify(old)).toString('base64url')}`;
    return `${signed}.${createHmac('sha256', jwtSecret).update(signed).digest('base64url')}`;
  }

  await check('A token is refreshed before its two hours end', async () => {
    product.advance(2 * HOUR);
    await owner.publish('After two hours');
    assert.deepEqual(proxy.outcomesOf('refreshSession'), ['ok']);
  });
  await check('A token that the server calls expired is refreshed, and the post sent once', async () => {
    proxy.spoilNext('putRecord', { token: expired });
    await owner.publish('After an expiry');
    assert.deepEqual(proxy.outcomesOf('putRecord'), ['ExpiredToken', 'ok']);
  });
  await check('A refresh whose answer is lost is repeated with the old token', async () => {
    product.advance(2 * HOUR);
    proxy.spoilNext('refreshSession', 'lost-answer');
    assert.equal((await owner.tryAgain(await owner.attempt('After a lost refresh'))).state, 'published');
    assert.deepEqual(proxy.outcomesOf('refreshSession'), ['ok', 'ok']);
  });
  await check("Disconnecting ends that session, and not another workspace's", async () => {
    const other = await product.newOwner(owner.person);
    await other.connect();
    const [{ body: session }] = proxy.answersTo('createSession');
    await other.call('POST /api/platforms/disconnect', { body: { platform: 'Bluesky' } });
    await assert.rejects(
      call('com.atproto.server.refreshSession', {
        body: null,
        authorization: `Bearer ${session.refreshJwt}`,
      }),
      /Token has been revoked/,
    );
    product.advance(2 * HOUR);
    await owner.publish('Still connected');
  });
}

/** Each way in which an account that is connected stops working. */
async function checkEndings({ server, product, check }: Rig) {
  const endings: Record<string, (person: Person) => Promise<unknown>> = {
    revoked: async ({ send }) => {
      await send('server.revokeAppPassword', { name: 'Chapisha' });
      // Its access token works until it expires.
      product.advance(2 * HOUR);
    },
    deactivated: ({ send }) => send('server.deactivateAccount', {}),
    suspended: ({ did }) =>
      server.asAdmin('updateSubjectStatus', {
        subject: { $type: 'com.atproto.admin.defs#repoRef', did },
        takedown: { applied: true },
      }),
    deleted: ({ did }) => server.asAdmin('deleteAccount', { did }),
  };
  const needsReconnect = async (owner: Owner) => (await owner.channels())[0].needsReconnect;

  for (const [ending, end] of Object.entries(endings)) {
    const what = ending === 'revoked' ? 'A revoked app password' : `A ${ending} account`;
    await check(`${what} holds its post, and asks to be connected again`, async () => {
      const owner = await product.connectedOwner(`${ending}1`);
      await end(owner.person);
      const { state, holds, problem } = await owner.attempt('Too late');
      assert.deepEqual(
        [state, holds, await needsReconnect(owner)],
        ['scheduled', ['reconnect'], true],
        problem,
      );
    });
    await check(`${what} is noticed by the daily check`, async () => {
      const owner = await product.connectedOwner(`${ending}2`);
      await end(owner.person);
      product.advance(DAY);
      await product.runScheduled('check-tokens');
      assert.equal(await needsReconnect(owner), true);
    });
  }
}
