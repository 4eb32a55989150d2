import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LinkedReport, ReportMessage } from '../../../../contract/report-page.ts';
import { SANDBOX_WARNING } from '../../../../domain/results/report.ts';
import { dateWithYear, rangeName } from '../../../../domain/time/dates.ts';
import { TotalsGrid } from '../../../shared/results/totals-grid.tsx';
import { Alert } from '../../../ui/alert.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { Bars } from './bars.tsx';
import { Accounts, Groups } from './breakdowns.tsx';
import { Sales } from './sales.tsx';
import { TopPosts } from './top-posts.tsx';

export function ReportPage({ report }: { report: LinkedReport }) {
  const { overview, comments, agency, notes, topPosts, sales } = report;
  return (
    <main className="mx-auto max-w-4xl space-y-7 px-4 py-5 [print-color-adjust:exact] sm:py-10 print:py-0">
      <Heading report={report} />
      {overview.sandbox && <Alert tone="warn">{SANDBOX_WARNING}</Alert>}
      <section aria-label="Totals" className="break-inside-avoid">
        <TotalsGrid {...overview} />
      </section>
      {comments && (
        <Part title={agency ? `Comments from ${agency}` : 'Comments'}>
          <p className="border-l-3 border-accent pl-4 leading-relaxed whitespace-pre-wrap">{comments}</p>
        </Part>
      )}
      <Bars series={overview.series} range={overview.range} />
      {sales && <Sales sales={sales} />}
      <Part title="Top posts">
        {topPosts.length > 0 ? (
          <TopPosts report={report} />
        ) : (
          <p className="text-muted">No posts went out on these days.</p>
        )}
      </Part>
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
        <Accounts accounts={overview.channels} />
        <Groups title="By format" groups={overview.formats} />
        <Groups title="By post type" groups={overview.types} />
        <Groups title="By campaign" groups={overview.campaigns} />
      </div>
      <Part title="About these figures">
        <ul className="list-disc space-y-1 pl-5 text-sm text-muted">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
          <li className="print:hidden">This link works until {dateWithYear(report.expiresOn)}.</li>
        </ul>
      </Part>
    </main>
  );
}

function Heading({
  report: { agency, logoUrl, workspace, account, overview, pdfUrl },
}: {
  report: LinkedReport;
}) {
  return (
    <header>
      {agency && (
        <div className="mb-5 flex items-center gap-3 border-b border-line pb-4">
          {logoUrl && (
            <img src={logoUrl} alt="" className="h-12 max-w-36 rounded-lg bg-white object-contain p-1" />
          )}
          <p className="min-w-0 text-xs text-muted">
            Prepared by <strong className="block text-base text-ink">{agency}</strong>
          </p>
        </div>
      )}
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          <p className="text-sm font-bold text-accent">Social media report{account && ` for ${account}`}</p>
          <h1 className="text-3xl font-extrabold tracking-tight">{workspace}</h1>
          <p className="mt-1 text-sm text-muted">
            <strong className="text-ink">{rangeName(overview.range)}</strong>,{' '}
            <span className="inline-block">compared with {rangeName(overview.previousRange)}</span>
          </p>
        </div>
        <a href={pdfUrl} className={buttonClass({ className: 'print:hidden' })}>
          <FileDown />
          Download PDF
        </a>
      </div>
    </header>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section>
      <h2 className="mb-3 break-after-avoid text-lg font-bold">{title}</h2>
      {children}
    </section>
  );
}

export function MessagePage({ title, text, button }: ReportMessage) {
  return (
    <main className="mx-auto max-w-md px-4 py-20 text-center">
      <h1 className="text-2xl font-extrabold tracking-tight">{title}</h1>
      <p className="mt-2 text-muted">{text}</p>
      {button && (
        <form method="post" action={button.action} className="mt-6">
          <button className={buttonClass({ variant: 'primary' })}>{button.label}</button>
        </form>
      )}
    </main>
  );
}
