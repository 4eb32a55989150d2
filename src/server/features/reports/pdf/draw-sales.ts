import type { SalesRow } from '../../../../contract/analytics.ts';
import type { ReportSales } from '../../../../contract/report-page.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { AS_RECORDED } from '../../../../domain/results/report.ts';
import {
  describeCounts,
  describeRest,
  describeSalesChange,
  SALES_GROUPINGS,
  SALES_MEASURE_NAMES,
  salesText,
} from '../../../../domain/results/sales-figures.ts';
import { drawTable, type Column } from './draw-tables.ts';
import { drawTiles, TILE } from './draw-tiles.ts';
import type { Sheet } from './sheet.ts';

const HEADLINES = ['amount', 'taps', 'questions', 'answerSeconds'] as const;
const WIDTHS = [
  ['views', 56],
  ['taps', 56],
  ['questions', 56],
  ['answerSeconds', 66],
  ['sales', 36],
  ['amount', 76],
] as const;
const COLUMNS = WIDTHS.map(([measure, width]): Column<SalesRow> => [
  SALES_MEASURE_NAMES[measure],
  width,
  (row) => salesText(measure, row[measure]),
]);

export function drawSales(sheet: Sheet, sales: ReportSales): void {
  const { totals, previous } = sales;
  sheet.heading('What sold', TILE.height + 24);
  drawTiles(
    sheet,
    HEADLINES.map((measure) => ({
      name: SALES_MEASURE_NAMES[measure],
      figure: salesText(measure, totals[measure]),
      change: describeSalesChange(measure, previous[measure], totals[measure]),
    })),
  );
  sheet.take(6);
  sheet.paragraph(`${describeCounts(totals)} ${AS_RECORDED}`);
  for (const by of SALES_GROUPINGS) {
    drawTable(
      sheet,
      `Recorded sales by ${by}`,
      sales[by].rows,
      by === 'post' ? nameWithNetwork : ({ name }) => name,
      COLUMNS,
    );
    const rest = describeRest(totals, sales[by]);
    if (rest) sheet.paragraph(rest);
  }
}

const nameWithNetwork = ({ name, networks: [only, another] }: SalesRow) =>
  only && !another ? `${NETWORK_NAMES[only].short}: ${name}` : name;
