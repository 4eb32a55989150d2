import type { SalesFigures, SalesRow } from '../../../contract/analytics.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { NOT_AVAILABLE, toTenths } from '../../../domain/results/figures.ts';
import { POST_FORMAT_NAMES } from '../../../domain/results/post-format.ts';
import type { SalesGrouping } from '../../../domain/results/sales-figures.ts';
import type { CsvColumns } from '../../../domain/text/csv.ts';
import { capitalise } from '../../../domain/text/words.ts';
import { after } from '../../../domain/time/durations.ts';
import { wallClocks } from '../../../domain/time/wall-clock.ts';
import { ANGLE_NAMES } from '../../../domain/writing/idea.ts';
import { LAST_READ_AGE } from '../analytics/collector/read-times.ts';
import type { ExportedResult } from '../analytics/results/post-results.ts';
import { edgesOf, type ResultsScope } from '../analytics/results/scope.ts';

/** The file may go to a client, so nothing in it says how a post was written. */
export function resultColumns(
  { workspace: { timeZone }, range }: ResultsScope,
  campaigns: Map<string, string>,
): CsvColumns<ExportedResult> {
  const [start, end] = edgesOf(range, timeZone);
  const wallClockOf = wallClocks(timeZone, start, after(end, LAST_READ_AGE));
  // Every spreadsheet reads "2027-01-05 14:55" as a date.
  const local = (time: Date) => wallClockOf(time.getTime()).replace('T', ' ');
  return {
    [`Published (${timeZone})`]: ({ publishedAt }) => local(publishedAt),
    Network: ({ network }) => NETWORK_NAMES[network].short,
    Account: ({ account }) => account,
    Text: ({ text }) => text,
    Type: ({ type }) => capitalise(type),
    Format: ({ format }) => POST_FORMAT_NAMES[format],
    Angle: ({ angle }) => angle && ANGLE_NAMES[angle],
    Campaign: ({ campaignId }) => campaignId && (campaigns.get(campaignId) ?? campaignId),
    Views: ({ views }) => views ?? NOT_AVAILABLE,
    Likes: ({ likes }) => likes ?? NOT_AVAILABLE,
    Comments: ({ comments }) => comments ?? NOT_AVAILABLE,
    Shares: ({ shares }) => shares ?? NOT_AVAILABLE,
    Interactions: ({ interactions }) => interactions ?? NOT_AVAILABLE,
    'Engagement (%)': ({ engagement }) => engagement ?? NOT_AVAILABLE,
    [`Figures read (${timeZone})`]: ({ readAt }) => (readAt ? local(readAt) : NOT_AVAILABLE),
    Source: ({ sandbox, network }) => (sandbox ? 'Sandbox' : NETWORK_NAMES[network].short),
    Link: ({ url }) => url,
    ...soldColumns(({ sold }: ExportedResult) => sold),
  };
}

export function salesColumns(by: SalesGrouping): CsvColumns<SalesRow> {
  return {
    [capitalise(by)]: ({ name }) => name,
    ...(by === 'post' && {
      Networks: ({ networks }: SalesRow) => networks.map((one) => NETWORK_NAMES[one].short).join(', '),
    }),
    Views: ({ views }) => views ?? NOT_AVAILABLE,
    ...soldColumns((row: SalesRow) => row),
    'Sandbox figures': ({ sandbox }) => (sandbox ? 'Yes' : 'No'),
    Id: ({ key }) => key,
  };
}

function soldColumns<Row>(figuresOf: (row: Row) => SalesFigures): CsvColumns<Row> {
  const read = (name: keyof SalesFigures) => (row: Row) => figuresOf(row)[name] ?? NOT_AVAILABLE;
  return {
    Taps: read('taps'),
    Questions: read('questions'),
    'Unanswered questions': read('unanswered'),
    'Time to answer (median minutes)'(row) {
      const { answerSeconds } = figuresOf(row);
      return answerSeconds === null ? NOT_AVAILABLE : toTenths(answerSeconds / 60);
    },
    'Recorded sales': read('sales'),
    'Recorded items': read('quantity'),
    'Recorded sales (KES)': read('amount'),
  };
}
