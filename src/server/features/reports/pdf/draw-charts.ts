import type { Overview } from '../../../../contract/analytics.ts';
import { heatOf } from '../../../../domain/results/figures.ts';
import { daysIn, hourName } from '../../../../domain/results/range.ts';
import { shortDate, WEEKDAYS } from '../../../../domain/time/dates.ts';
import { COLOURS, LEFT, WIDTH, type Sheet } from './sheet.ts';

const AXIS = 32;
const HEIGHT = 110;
const MOST_LABELS = 8;
const CELL_HEIGHT = 14;
const SMALL = { size: 7.5, colour: COLOURS.muted };
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });

export function drawSeries(sheet: Sheet, { series, range }: Pick<Overview, 'series' | 'range'>): void {
  const most = Math.max(...series.map(({ now }) => now.interactions ?? 0));
  if (most === 0) return;
  sheet.heading(`Interactions by ${series.length < daysIn(range) ? 'week' : 'day'} of posting`, HEIGHT + 24);
  const base = sheet.take(HEIGHT + 24) + HEIGHT + 6;

  const unit = 10 ** Math.max(0, Math.floor(Math.log10(most / 10)));
  const tick = Math.ceil(most / 4 / unit) * unit;
  for (let line = 0; line <= 4; line += 1) {
    const y = base - (HEIGHT * line) / 4;
    sheet.rule(y, LEFT + AXIS);
    sheet.write(compact.format(tick * line), LEFT, y - 5, { ...SMALL, width: AXIS - 6, align: 'right' });
  }

  const step = (WIDTH - AXIS) / series.length;
  const width = Math.min(32, step * 0.7);
  for (const [index, { now }] of series.entries()) {
    const middle = LEFT + AXIS + (index + 0.5) * step;
    const height = (HEIGHT * (now.interactions ?? 0)) / (4 * tick);
    if (height > 0) sheet.doc.rect(middle - width / 2, base - height, width, height).fill(COLOURS.bar);
    if (index % Math.ceil(series.length / MOST_LABELS) === 0)
      sheet.write(shortDate(now.from), middle - 25, base + 4, { ...SMALL, width: 50, align: 'center' });
  }
}

export function drawHeatMap(sheet: Sheet, cells: Overview['heatMap'], timeZone: string): void {
  if (cells.length === 0) return;
  const height = 7 * CELL_HEIGHT + 18;
  sheet.heading('Interactions per post, by weekday and hour', height + 14);
  const top = sheet.take(height);
  const step = (WIDTH - AXIS) / 24;
  const most = Math.max(...cells.map(({ perPost }) => perPost));
  const box = (weekday: number, hour: number) =>
    sheet.doc.rect(LEFT + AXIS + hour * step, top + weekday * CELL_HEIGHT, step - 1.5, CELL_HEIGHT - 1.5);

  for (const [weekday, name] of WEEKDAYS.entries()) {
    sheet.write(name.slice(0, 3), LEFT, top + weekday * CELL_HEIGHT + 1.5, SMALL);
    for (let hour = 0; hour < 24; hour += 1) box(weekday, hour);
    sheet.doc.fill(COLOURS.sunken);
  }
  for (const { weekday, hour, perPost } of cells) {
    const heat = heatOf(perPost, cells);
    const shade = (from: number, to: number) => from + (to - from) * heat;
    box(weekday, hour).fill([shade(250, 185), shade(215, 60), shade(188, 11)]);
  }
  for (let hour = 0; hour < 24; hour += 3)
    sheet.write(hourName(hour), LEFT + AXIS + hour * step, top + 7 * CELL_HEIGHT + 2, SMALL);
  sheet.paragraph(
    `Darker is more, up to ${compact.format(most)}. Grey hours have no posts with figures. Times are in ${timeZone}.`,
  );
}
