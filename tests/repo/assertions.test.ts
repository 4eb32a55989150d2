import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { expect, it } from 'vitest';

/** The lines on which `expect` is given several facts as one array. Lists that are spread into one pass. */
function tupleLines(name: string, text: string) {
  const lines: number[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [actual], start }) {
      if ((callee.object ?? callee).name !== 'expect' || actual?.type !== 'ArrayExpression') return;
      if (callee.property && callee.property.name !== 'soft') return;
      if (actual.elements.length > 1 && actual.elements.some(({ type }) => type !== 'SpreadElement'))
        lines.push(text.slice(0, start).split('\n').length);
    },
  }).visit(parseSync(name, text).program);
  return lines;
}

it('has no assertion on a tuple, whose failure would not say which fact is wrong', () => {
  const found = readdirSync('tests', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => ({ path, text: readFileSync(`tests/${path}`, 'utf8') }))
    .filter(({ text }) => /expect(\.soft)?\(\s*\[/.test(text))
    .flatMap(({ path, text }) => tupleLines(path, text).map((line) => `tests/${path}:${line}`));
  expect(found, 'Write one assertion for each fact, or one toMatchObject').toEqual([]);
});

it.each([
  ['expect([status, body.code])', [1]],
  ['\nexpect.soft(\n[status, ...codes])', [2]],
  ['expect([...posts, ...replies])', []],
  ['expect([first, second].map(statusOf))', []],
  ['expect.arrayContaining([first, second])', []],
])('tells a tuple from a list in %j', (text, lines) => {
  expect(tupleLines('sample.ts', text)).toEqual(lines);
});
