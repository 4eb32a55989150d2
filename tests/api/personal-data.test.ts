import { readdir } from 'node:fs/promises';
import { sql } from 'drizzle-orm';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { DAY } from '../../src/domain/time/durations.ts';
import { EXPORTED_TABLES } from '../../src/server/workflows/account/exported-tables.ts';
import { ownedTables } from '../../src/server/workflows/account/owned-rows.ts';
import { upkeep } from '../../src/server/workflows/upkeep/upkeep.ts';
import { testApp } from '../support/app.ts';
import { PASSWORD } from '../support/client.ts';
import { photo } from '../support/pictures.ts';

const app = testApp();
afterEach(() => void vi.restoreAllMocks());

describe('the data download', () => {
  it('has every column either exported or withheld by its feature', async () => {
    const { userId } = await (await app.newUser()).whoAmI();
    for (const { name, columns } of await ownedTables(app.services.db, userId)) {
      const { shown = [], withheld = [] } = EXPORTED_TABLES.find((table) => table.name === name) ?? {};
      expect([...shown, ...withheld].toSorted(), name).toEqual(columns.toSorted());
    }
  });

  it('leaves out a column that nobody listed', async () => {
    const user = await app.newUser();
    await app.rows(sql`alter table users add column pin text default 'four digits'`);
    const files = unzipSync(new Uint8Array(await user.call('GET /api/account/export')));
    await app.rows(sql`alter table users drop column pin`);
    const [row] = JSON.parse(strFromU8(files['data/users.json']));
    expect(row.email).toEqual(user.email);
    expect(row.pin).toBeUndefined();
  });
});

describe('what could not be cleared away', () => {
  const down = new Error('The service is down');
  const failRevoking = () => vi.spyOn(app.services.networks.x.client.auth, 'revoke').mockRejectedValue(down);
  const revoked = async () => (await app.sandbox.send('calls')).x.revoke ?? 0;
  const disconnect = (user) => user.call('POST /api/platforms/disconnect', { body: { platform: 'X' } });
  const isStored = async (id: string) =>
    (await readdir(app.services.config.DATA_DIR, { recursive: true })).some((path) => path.includes(id));

  it('of a deleted account is tried again, though an earlier chore keeps failing', async () => {
    const user = await app.connectedUser('X');
    const file = await user.upload('jar.jpg', await photo());
    failRevoking();
    vi.spyOn(app.services.storage, 'removeFolder').mockRejectedValue(down);
    await user.call('POST /api/account/delete', { body: { password: PASSWORD } });
    await upkeep(app.services);
    expect(await revoked()).toBe(0);
    expect(await isStored(file.id)).toBe(true);

    vi.restoreAllMocks();
    await app.rows(sql`alter table password_resets rename to out_of_reach`);
    for (const _ of [1, 2]) await upkeep(app.services);
    await app.rows(sql`alter table out_of_reach rename to password_resets`);
    expect(await revoked()).toBe(1);
    expect(await isStored(file.id)).toBe(false);
    expect(app.logs.join()).toContain('A chore of upkeep failed');
  });

  it('of a deleted file is tried again', async () => {
    const user = await app.newUser();
    const file = await user.upload('jar.jpg', await photo());
    vi.spyOn(app.services.storage, 'removeFolder').mockRejectedValueOnce(down);
    await user.call('DELETE /api/media/:id', { params: file });
    expect(await isStored(file.id)).toBe(true);
    await upkeep(app.services);
    expect(await isStored(file.id)).toBe(false);
  });

  it('is not revoked once the account is connected again, and not kept past a week', async () => {
    const user = await app.connectedUser('X');
    const revoke = failRevoking();
    await disconnect(user);
    await user.connect('X');
    await upkeep(app.services);
    expect(revoke).toHaveBeenCalledTimes(1);

    await disconnect(user);
    app.advance(7 * DAY);
    await upkeep(app.services);
    expect(revoke).toHaveBeenCalledTimes(3);
    expect(await app.rows(sql`select id from revocations`)).toEqual([]);
  });
});
