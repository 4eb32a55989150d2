import type { Comparison } from '../../../../contract/analytics.ts';
import type { Report } from '../../../../contract/report-page.ts';
import { describeChange, figureText, MEASURE_NAMES, MEASURES } from '../../../../domain/results/figures.ts';
import { SANDBOX_WARNING } from '../../../../domain/results/report.ts';
import { rangeName } from '../../../../domain/time/dates.ts';
import { drawHeatMap, drawSeries } from './draw-charts.ts';
import { drawPosts } from './draw-posts.ts';
import { drawSales } from './draw-sales.ts';
import { drawAccounts, drawGroups } from './draw-tables.ts';
import { drawTiles } from './draw-tiles.ts';
import { COLOURS, FOOT, LEFT, newSheet, WIDTH, type Sheet } from './sheet.ts';

const LOGO = { width: 130, height: 42 };
const COMMENT_LINE = 15;

interface Images {
  logo: Buffer | undefined;
  /** By the post's id. */
  pictures: Map<string, Buffer>;
}

export function drawReport(report: Report, { logo, pictures }: Images, now: Date): NodeJS.ReadableStream {
  const { workspace, agency, timeZone, overview } = report;
  const period = rangeName(overview.range);
  const sheet = newSheet(`${workspace}: social media report, ${period}`, agency ?? workspace, now);

  sheet.doc.rect(0, 0, sheet.doc.page.width, 8).fill(COLOURS.accent);
  if (agency) drawLetterhead(sheet, agency, logo);
  drawTitle(sheet, report);
  drawTotals(sheet, overview);
  drawComments(sheet, report);
  drawSeries(sheet, overview);
  drawAccounts(sheet, overview.channels);
  if (report.sales) drawSales(sheet, report.sales);
  drawPosts(sheet, report, pictures);
  drawHeatMap(sheet, overview.heatMap, timeZone);
  drawGroups(sheet, 'By format', overview.formats);
  drawGroups(sheet, 'By post type', overview.types);
  drawGroups(sheet, 'By campaign', overview.campaigns);

  sheet.heading('About these figures', 70);
  for (const note of report.notes) sheet.paragraph(note);
  sheet.paragraph('In the tables, "Change" and "Per post" are of interactions.');
  drawFooters(sheet, [overview.sandbox && 'Sandbox figures', period, workspace, agency ?? false]);
  sheet.doc.end();
  return sheet.doc;
}

function drawLetterhead(sheet: Sheet, agency: string, logo: Buffer | undefined): void {
  const top = sheet.take(LOGO.height + 20) - 10;
  const width = WIDTH - LOGO.width - 12;
  sheet.write('Prepared by', LEFT, top + 6, { size: 8, colour: COLOURS.muted });
  sheet.writeBlock(agency, LEFT, top + 17, 2, { size: 12, bold: true, width });
  if (logo)
    sheet.doc.image(logo, LEFT + WIDTH - LOGO.width, top, {
      fit: [LOGO.width, LOGO.height],
      align: 'right',
      valign: 'center',
    });
  sheet.rule(top + LOGO.height + 12);
}

function drawTitle(sheet: Sheet, { workspace, account, overview }: Report): void {
  const kicker = `Social media report${account ? ` for ${account}` : ''}`;
  sheet.writeLines(kicker, 14, { size: 10, bold: true, colour: COLOURS.accent });
  sheet.writeLines(workspace, 30, { size: 24, bold: true });
  sheet.take(4);
  const dates = `${rangeName(overview.range)}, compared with ${rangeName(overview.previousRange)}`;
  sheet.write(dates, LEFT, sheet.take(26), { size: 10, colour: COLOURS.muted });
  if (overview.sandbox)
    sheet.write(SANDBOX_WARNING, LEFT, sheet.take(16) - 6, { bold: true, colour: COLOURS.bad });
}

function drawTotals(sheet: Sheet, { totals, previous }: Comparison): void {
  drawTiles(
    sheet,
    MEASURES.map((measure) => ({
      name: MEASURE_NAMES[measure],
      figure: figureText(measure, totals[measure]),
      change: describeChange(measure, previous[measure], totals[measure]),
    })),
  );
}

function drawComments(sheet: Sheet, { comments, agency }: Report): void {
  if (!comments) return;
  const style = { size: 10, width: WIDTH - 14 };
  sheet.heading(agency ? `Comments from ${agency}` : 'Comments', 2 * COMMENT_LINE);
  const lines = comments
    .replace(/\n\s*\n/g, '\n\n')
    .split('\n')
    .flatMap((typed) => (typed.trim() ? sheet.wrap(typed, style) : ['']));
  for (const line of lines) {
    const height = line ? COMMENT_LINE : COMMENT_LINE / 2;
    const top = sheet.take(height);
    sheet.doc.rect(LEFT, top, 2.5, height + 0.5).fill(COLOURS.accent);
    sheet.write(line, LEFT + 14, top + 1, style);
  }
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
