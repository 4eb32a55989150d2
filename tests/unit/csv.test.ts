import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { csvFile } from '../../src/domain/text/csv.ts';

async function written(cell) {
  const file = await text(csvFile({ Value: (row) => row }, [cell]));
  return file.slice(file.indexOf('\n') + 1, -2);
}

it.each([
  ['Asali', 'Asali'],
  ['a "b", c\nd', '"a ""b"", c\nd"'],
  [-5, '-5'],
  [null, ''],
  [new Date(0), '1970-01-01T00:00:00.000Z'],
  ['a=b-c', 'a=b-c'],
  ...['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\u200B=1', '＝1'].map((cell) => [cell, `'${cell}`]),
  ['\t1', `"'\t1"`],
  ['a;=1', `"a;'=1"`],
  ['a\n=1', `"a\n'=1"`],
])('writes %j as %j', async (cell, expected) => {
  expect(await written(cell)).toBe(expected);
});
