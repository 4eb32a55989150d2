import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { DrawConnect, DrawCredentials } from '../../contract/connect-page.ts';
import type { ReportPages } from '../../contract/report-page.ts';
import type { DrawReview } from '../../contract/review-page.ts';
import type { ShopPages } from '../../contract/shop-page.ts';
import { NETWORK_NAMES } from '../../domain/networks/network.ts';
import { periodName } from '../../domain/results/report.ts';
import { countOf } from '../../domain/text/words.ts';
import { ReviewPage } from '../features/approvals/client-page/review-page.tsx';
import { UnsentNotes } from '../features/approvals/client-page/unsent-notes.tsx';
import { ClientConnectPage } from '../features/platforms/client-page/connect-page.tsx';
import { CredentialsForm } from '../features/platforms/client-page/credentials-form.tsx';
import { MessagePage, ReportPage } from '../features/reports/client-page/report-page.tsx';
import { ShopDocument, ShopMessage } from '../features/sales/shop-page/shop-page.tsx';
import { Still } from '../networks/preview/still.ts';
import { DEAD_LINK, DeadEnd } from '../ui/dead-end.tsx';

/** The address of the app's built stylesheet. */
declare const STYLESHEET: string;

const UNFINISHED = {
  title: 'Nothing was connected',
  advice:
    'Open the link that you were sent again, and finish in that same browser. If the link no longer works, ask for a new one.',
};

const EXPIRED = {
  title: 'This page has expired',
  advice:
    'It works once, for 30 minutes, in the browser where you began. Go back to My Platforms or to the link that you were sent, where you can see what is connected and start again.',
};

export const drawReview: DrawReview = (review, unsent = new Map()) => {
  if (!review)
    return drawDocument(
      DEAD_LINK.title,
      <DeadEnd {...DEAD_LINK}>
        <UnsentNotes unsent={[...unsent]} />
      </DeadEnd>,
    );
  return drawDocument(
    `Posts to review for ${review.workspace}`,
    <Still value>
      <ReviewPage review={review} />
    </Still>,
    `${countOf(review.total, 'post')}. No account needed.`,
  );
};

export const drawConnect: DrawConnect = (page) => {
  if (typeof page === 'string') {
    const words = page === 'dead' ? DEAD_LINK : UNFINISHED;
    return drawDocument(words.title, <DeadEnd {...words} />);
  }
  return drawDocument(
    `Connect the accounts of ${page.workspace}`,
    <ClientConnectPage page={page} />,
    'Your passwords stay with you.',
  );
};

export const drawCredentials: DrawCredentials = (page) =>
  page === 'expired'
    ? drawDocument(EXPIRED.title, <DeadEnd {...EXPIRED} />)
    : drawDocument(`Connect ${NETWORK_NAMES[page.network].card}`, <CredentialsForm page={page} />);

export const drawReport: ReportPages['drawReport'] = (report) => {
  if (!report) return drawDocument(DEAD_LINK.title, <DeadEnd {...DEAD_LINK} />);
  const title = `${report.workspace}: social media report, ${periodName(report.overview.range)}`;
  return drawDocument(
    title,
    <ReportPage report={report} />,
    report.agency && `Prepared by ${report.agency}.`,
  );
};

export const drawReportMessage: ReportPages['drawReportMessage'] = (message) =>
  drawDocument(message.title, <MessagePage {...message} />);

export const drawShop: ShopPages['drawShop'] = (shop) => toHtml(<ShopDocument shop={shop} />);

export const drawShopMessage: ShopPages['drawShopMessage'] = (title, text) =>
  toHtml(<ShopMessage title={title} text={text} />);

/** Runs on the server. These pages have no script and no web font, for slow phones on paid data. */
function drawDocument(title: string, body: ReactNode, description?: string): string {
  const page = (
    <html lang="en" className="font-[system-ui]">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${title} · Chapisha`}</title>
        <meta property="og:title" content={title} />
        {description && <meta property="og:description" content={description} />}
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="stylesheet" href={STYLESHEET} />
      </head>
      <body>{body}</body>
    </html>
  );
  return toHtml(page);
}

const toHtml = (page: ReactNode) => `<!doctype html>${renderToStaticMarkup(page)}`;
