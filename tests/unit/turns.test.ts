import { expect, it } from 'vitest';
import { createTurns } from '../../src/server/features/media/turns.ts';

it("lets a workspace's work past another's backlog, and goes on after a failure", async () => {
  const inTurn = createTurns({ atOnce: 1, each: 1 });
  const started: string[] = [];
  const results = await Promise.allSettled(
    ['large 1', 'large 2', 'large 3', 'small 1'].map((name) =>
      inTurn(name.split(' ')[0], async () => {
        started.push(name);
        if (name === 'large 1') throw new Error('Damaged');
      }),
    ),
  );
  expect(started).toEqual(['large 1', 'small 1', 'large 2', 'large 3']);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled', 'fulfilled']);
});
