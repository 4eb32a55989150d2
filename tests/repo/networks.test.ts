import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { NETWORKS, OUTLETS } from '../../src/domain/networks/network.ts';

// The web app finds these by their paths, so the compiler cannot ask for them.
it.each([
  ...OUTLETS.flatMap((outlet) => [`${outlet}/icon.ts`, `${outlet}/preview.tsx`]),
  ...NETWORKS.map((network) => `${network}/legal.tsx`),
])('the web app has networks/%s', (file) => {
  expect(existsSync(join('src/web/networks', file))).toBe(true);
});

const sharedCode = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !/networks\/[^/]+\//.test(file) && !file.startsWith('cli/demo/'));

it.each(NETWORKS)('no code outside its own folders compares a name with "%s"', (network) => {
  const comparison = new RegExp(`(?:[=!]== |case )'${network}'`);
  expect(sharedCode.filter((file) => comparison.test(readFileSync(join('src', file), 'utf8')))).toEqual([]);
});
