import type { Group, Overview } from '../../../../contract/analytics.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { describeChange, figureText, NOT_AVAILABLE } from '../../../../domain/results/figures.ts';
import { COLOURS, LEFT, WIDTH, type Sheet } from './sheet.ts';

const ROW = 19;
const MOST_ROWS = 30;

export type Column<Row> = [heading: string, width: number, read: (row: Row) => string];

const GROUP_COLUMNS: Column<Group>[] = [
  ['Posts', 38, ({ totals }) => figureText('posts', totals.posts)],
  ['Views', 62, ({ totals }) => figureText('views', totals.views)],
  ['Interactions', 62, ({ totals }) => figureText('interactions', totals.interactions)],
  [
    'Change',
    72,
    ({ totals, previous }) => describeChange('interactions', previous.interactions, totals.interactions).text,
  ],
  ['Engagement', 62, ({ totals }) => figureText('engagement', totals.engagement)],
];

export function drawAccounts(sheet: Sheet, accounts: Overview['channels']): void {
  drawTable(
    sheet,
    'By account',
    accounts,
    ({ network, name }) => `${NETWORK_NAMES[network].short}: ${name}`,
    [...GROUP_COLUMNS, ['Followers', 62, ({ followers }) => figureText('followers', followers)]],
  );
}

export function drawGroups(sheet: Sheet, title: string, groups: Group[]): void {
  drawTable(sheet, title, groups, ({ name }) => name, [
    ...GROUP_COLUMNS,
    ['Per post', 62, ({ perPost }) => figureText('interactions', perPost)],
  ]);
}

export function drawTable<Row>(
  sheet: Sheet,
  title: string,
  rows: Row[],
  nameOf: (row: Row) => string,
  columns: Column<Row>[],
): void {
  if (rows.length === 0) return;
  const shown = rows.slice(0, MOST_ROWS);
  const nameWidth = WIDTH - columns.reduce((sum, [, width]) => sum + width, 0);

  function drawCells(top: number, cells: string[], isHeading: boolean) {
    let x = LEFT + nameWidth;
    for (const [index, [, width]] of columns.entries()) {
      const text = cells[index] ?? '';
      const faint =
        isHeading || text === NOT_AVAILABLE ? { size: 7.5, colour: COLOURS.muted } : { size: 8.5 };
      sheet.write(text, x, top + (text === NOT_AVAILABLE ? 5 : 4), { ...faint, width, align: 'right' });
      x += width;
    }
  }

  // A table is never split, so its headings are always in sight.
  sheet.heading(title, (shown.length + 1) * ROW);
  drawCells(
    sheet.take(ROW) + 2,
    columns.map(([heading]) => heading),
    true,
  );
  for (const row of shown) {
    const top = sheet.take(ROW);
    sheet.rule(top);
    sheet.write(nameOf(row), LEFT, top + 4, { size: 8.5, width: nameWidth - 4 });
    drawCells(
      top,
      columns.map(([, , read]) => read(row)),
      false,
    );
  }
  if (rows.length > MOST_ROWS) sheet.paragraph(`And ${rows.length - MOST_ROWS} more.`);
}
