import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { settings } from '../../src/server/infra/config.ts';

it.each(['.env.example', 'docs/configuration.md'])('%s names every setting', (file) => {
  const text = readFileSync(file, 'utf8');
  expect(Object.keys(settings.shape).filter((name) => !new RegExp(`\\b${name}\\b`).test(text))).toEqual([]);
});
