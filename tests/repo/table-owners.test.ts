import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

type File = { path: string; text: string };

const DEFINITION = /const (\w+) = pgTable\(\s*'(\w+)'/g;
const WRITES = [
  /\.(?:insert|update|delete)\(\s*(\w+)\s*\)/g,
  /\b(?:insertMany|pruneRows)\(\s*[\w.]+,\s*(\w+)/g,
  /\b(?:insert into|update|delete from)\s+(?:\$\{(\w+)\}|(\w+)\s+(?:set\b|where\b|using\b|\())/g,
];
/** Tables that only a part of their feature may write. */
const NARROWER = { deliveries: 'server/features/posts/deliveries/' };

const sources: File[] = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /^(server|cli)\/.*\.ts$/.test(path))
  .map((path) => ({ path, text: readFileSync(`src/${path}`, 'utf8') }));

/** The folder that may write each table, under the table's name in the code and in SQL. */
const owners = new Map<string, string>(
  sources.flatMap(({ path, text }) =>
    [...text.matchAll(DEFINITION)].flatMap(([, ...names]) =>
      names.map((name) => [name, NARROWER[name] ?? /^server\/(features\/)?[^/]+\//.exec(path)[0]]),
    ),
  ),
);

const strayWrites = ({ path, text }: File) =>
  WRITES.flatMap((write) => [...text.matchAll(write)])
    .map(([, name, sqlName]) => name ?? sqlName)
    .filter((table) => owners.has(table) && !path.startsWith(owners.get(table)))
    .map((table) => `${path} writes ${table}`);

it('lets only its owner write a table', () => {
  expect(sources.flatMap(strayWrites)).toEqual([]);
});

it.each([
  ['server/features/posts/edit-post.ts', 'db\n.update(deliveries)'],
  ['server/features/posts/edit-post.ts', 'insertMany(db, deliveries, rows)'],
  ['server/features/calendar/move-post.ts', 'sql`update ${posts} set text = 1`'],
  ['server/workflows/posts/routes.ts', 'sql`delete from post_media where true`'],
])('would refuse %s for %j', (path, text) => {
  expect(strayWrites({ path, text })).toHaveLength(1);
});
