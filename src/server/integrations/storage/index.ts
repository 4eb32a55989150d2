import { join } from 'node:path';
import type { Config } from '../../infra/config.ts';
import { localStorage } from './local-storage.ts';
import type { Storage } from './storage.ts';

export function createStorage(config: Config): Storage {
  return localStorage(join(config.DATA_DIR, 'media'));
}
