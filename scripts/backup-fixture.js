// Adds this release's backup to those that every later one must restore.
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { backup } from '../src/cli/backup.ts';
import { serve } from '../src/cli/serve.ts';
import { deliver } from '../src/server/features/publishing/deliver.ts';
import { readConfig } from '../src/server/infra/config.ts';
import { knownMigrations } from '../src/server/infra/db/migrate.ts';
import { createLog } from '../src/server/infra/log.ts';
import { packageVersion } from '../src/server/infra/paths.ts';
import { newUser } from '../tests/support/client.ts';
import { newInstall } from '../tests/support/install.ts';
import { KEPT } from '../tests/support/kept-backup.ts';
import { photo } from '../tests/support/pictures.ts';

const file = join(KEPT.folder, `${packageVersion()}-schema-${knownMigrations().length}.zip`);
if (existsSync(file)) {
  console.log(`This release and schema already have their backup: ${file}`);
  process.exit(0);
}

const install = await newInstall();
const config = readConfig({ ...install.env, SECRET_KEY: KEPT.secretKey });
const clock = () => new Date(KEPT.madeAt);
const { services, origin, stop } = await serve({ config, clock, log: createLog('warn') }, { worker: false });
try {
  const user = await newUser(origin, { username: KEPT.username });
  for (const platform of KEPT.platforms) await user.connect(platform);
  const media = [(await user.upload('hive.jpg', await photo())).id];
  const sent = await user.save({ platform: 'Facebook', text: KEPT.sent, scheduledTime: KEPT.madeAt });
  await deliver(services, sent.deliveries[0].id);
  for (const platform of KEPT.platforms)
    await user.save({ platform, text: KEPT.coming, media, scheduledTime: KEPT.comingAt });

  await mkdir(KEPT.folder, { recursive: true });
  console.log(await backup(services, [file]));
} finally {
  await stop();
  await install.remove();
}
