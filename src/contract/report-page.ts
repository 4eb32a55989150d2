import type { SalesGrouping } from '../domain/results/sales-figures.ts';
import type { Overview, PostResult, SalesBreakdown, SalesComparison } from './analytics.ts';

export type ReportSales = SalesComparison & Record<SalesGrouping, SalesBreakdown>;

/** All that a report shows, as a page and as a PDF. Nothing in it says how the posts were written. */
export interface Report {
  workspace: string;
  timeZone: string;
  /** "Shop on Facebook", when the report is of one account. */
  account: string | undefined;
  agency: string | undefined;
  comments: string;
  overview: Omit<Overview, 'writers' | 'angles'>;
  topPosts: Omit<PostResult, 'thumbnailUrl'>[];
  /** Absent if its maker left them out, or if there are none. */
  sales: ReportSales | undefined;
  notes: string[];
}

export interface LinkedReport extends Report {
  pdfUrl: string;
  logoUrl: string | undefined;
  /** By the post's id. */
  pictureUrls: Map<string, string>;
  /** The last day on which the link works. */
  expiresOn: string;
}

/** What the page for unsubscribing says. Its button posts to `action`. */
export interface ReportMessage {
  title: string;
  text: string;
  button?: { label: string; action: string };
}

/** Each returns a whole document. */
export interface ReportPages {
  /** With no report, it says that the link does not work. */
  drawReport: (report: LinkedReport | undefined) => string;
  drawReportMessage: (message: ReportMessage) => string;
}
