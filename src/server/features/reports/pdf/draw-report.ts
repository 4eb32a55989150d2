import type { Overview, PostResult } from '../../../../contract/analytics.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import {
  describeChange,
  figureText,
  MEASURE_NAMES,
  MEASURES,
  METHOD,
  ownFiguresNote,
} from '../../../../domain/results/figures.ts';
import { dateWithYear, rangeName } from '../../../../domain/time/dates.ts';
import { toWallClock } from '../../../../domain/time/wall-clock.ts';
import type { ResultsScope } from '../../analytics/results/scope.ts';
import { drawHeatMap, drawSeries } from './draw-charts.ts';
import { drawAccounts, drawGroups, drawPosts } from './draw-tables.ts';
import { COLOURS, FOOT, LEFT, newSheet, WIDTH, type Sheet } from './sheet.ts';

const TILE = { across: 4, height: 62, gap: 8 };
const CHANGE_COLOURS = { up: COLOURS.good, down: COLOURS.bad, same: COLOURS.muted, unknown: COLOURS.muted };

interface Report {
  scope: ResultsScope;
  overview: Overview;
  topPosts: PostResult[];
  now: Date;
}

/** The report under the workspace's name, for its client: nothing in it says how the posts were written. */
export function drawReport({ scope, overview, topPosts, now }: Report): NodeJS.ReadableStream {
  const { name, timeZone } = scope.workspace;
  const sheet = newSheet(`${name}: social media report, ${rangeName(overview.range)}`, now);

  drawTitle(sheet, scope, overview);
  drawTotals(sheet, overview);
  drawSeries(sheet, overview);
  drawAccounts(sheet, overview.channels);
  drawHeatMap(sheet, overview.heatMap, timeZone);
  drawPosts(sheet, topPosts, timeZone);
  drawGroups(sheet, 'By format', overview.formats);
  drawGroups(sheet, 'By post type', overview.types);
  drawGroups(sheet, 'By campaign', overview.campaigns);

  sheet.heading('About these figures', 70);
  for (const note of notesOn(overview, timeZone)) sheet.paragraph(note);
  drawFooters(sheet, [overview.sandbox && 'Sandbox figures', rangeName(overview.range), name]);
  sheet.doc.end();
  return sheet.doc;
}

function drawTitle(sheet: Sheet, { workspace, channelId, accounts }: ResultsScope, overview: Overview): void {
  sheet.doc.rect(0, 0, sheet.doc.page.width, 8).fill(COLOURS.accent);
  const only = channelId
    ? accounts.map(({ network, name }) => ` for ${name} on ${NETWORK_NAMES[network].short}`)
    : [];
  sheet.writeLines(`Social media report${only.join('')}`, 14, {
    size: 10,
    bold: true,
    colour: COLOURS.accent,
  });
  sheet.writeLines(workspace.name, 30, { size: 24, bold: true });
  sheet.take(4);
  const dates = `${rangeName(overview.range)}, compared with ${rangeName(overview.previousRange)}`;
  sheet.write(dates, LEFT, sheet.take(26), { size: 10, colour: COLOURS.muted });
  if (!overview.sandbox) return;
  const warning = 'Sandbox figures: this report holds simulated results, not those of a real network.';
  sheet.write(warning, LEFT, sheet.take(16) - 6, { bold: true, colour: COLOURS.bad });
}

function drawTotals(sheet: Sheet, { totals, previous }: Overview): void {
  const { across, height, gap } = TILE;
  const width = (WIDTH - (across - 1) * gap) / across;
  const top = sheet.take(Math.ceil(MEASURES.length / across) * (height + gap) - gap);
  for (const [index, measure] of MEASURES.entries()) {
    const [x, y] = [
      LEFT + (index % across) * (width + gap),
      top + Math.floor(index / across) * (height + gap),
    ];
    const value = totals[measure];
    const change = describeChange(measure, previous[measure], value);
    const look = value === null ? { size: 11, colour: COLOURS.muted } : { size: 16, bold: true };
    sheet.doc.roundedRect(x, y, width, height, 6).fill(COLOURS.sunken);
    sheet.write(MEASURE_NAMES[measure], x + 10, y + 8, { size: 8, colour: COLOURS.muted });
    sheet.write(figureText(measure, value), x + 10, y + (value === null ? 24 : 19), {
      ...look,
      width: width - 14,
    });
    sheet.write(change.text, x + 10, y + 43, {
      size: 8,
      bold: true,
      colour: CHANGE_COLOURS[change.direction],
    });
  }
}

function notesOn({ channels, readAt }: Overview, timeZone: string): string[] {
  const apart = new Set(channels.flatMap(({ ownFiguresOnly, network }) => (ownFiguresOnly ? network : [])));
  const [day = '', time] = readAt ? toWallClock(new Date(readAt), timeZone).split('T') : [];
  return [
    ...METHOD,
    'In the tables, "Change" and "Per post" are of interactions.',
    ...[...apart].map((network) => ownFiguresNote(NETWORK_NAMES[network].short)),
    ...(readAt ? [`The newest figures were read on ${dateWithYear(day)} at ${time}, ${timeZone}.`] : []),
  ];
}

function drawFooters(sheet: Sheet, parts: (string | false)[]): void {
  const { count } = sheet.doc.bufferedPageRange();
  const style = { size: 7.5, colour: COLOURS.muted };
  for (let page = 0; page < count; page += 1) {
    sheet.doc.switchToPage(page);
    sheet.write(parts.filter(Boolean).join(' · '), LEFT, FOOT, { ...style, width: WIDTH - 60 });
    sheet.write(`Page ${page + 1} of ${count}`, LEFT, FOOT, { ...style, align: 'right' });
  }
}
