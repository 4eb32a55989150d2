import { renderToStaticMarkup } from 'react-dom/server';
import type { DrawReview } from '../../contract/review-page.ts';
import { countOf } from '../../domain/text/words.ts';
import { DeadLink, ReviewPage } from '../features/approvals/client-page/review-page.tsx';
import { Still } from '../networks/preview/still.ts';

/** The address of the app's built stylesheet. */
declare const STYLESHEET: string;

/** Runs on the server. The page has no script and no web font, for slow phones on paid data. */
export const drawReview: DrawReview = (review, unsent = new Map()) => {
  const title = review ? `Posts to review for ${review.workspace}` : 'This link no longer works';
  const page = (
    <html lang="en" className="font-[system-ui]">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${title} · Chapisha`}</title>
        <meta property="og:title" content={title} />
        {review && (
          <meta property="og:description" content={`${countOf(review.total, 'post')}. No account needed.`} />
        )}
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="stylesheet" href={STYLESHEET} />
      </head>
      <body>
        <Still value>{review ? <ReviewPage review={review} /> : <DeadLink unsent={[...unsent]} />}</Still>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
};
