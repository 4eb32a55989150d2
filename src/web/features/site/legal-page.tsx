import type { ReactNode } from 'react';
import { useFacts } from '../../shared/site/facts.tsx';
import { Link } from '../../ui/link.tsx';
import { PageHeader } from '../../ui/page.tsx';
import { ContactDetails } from './contact-details.tsx';

export interface Clause {
  /** Its anchor, which other sites may link to. */
  id: string;
  title: string;
  body: ReactNode;
}

export function LegalPage({
  title,
  summary,
  clauses,
}: {
  title: string;
  summary: string;
  clauses: Clause[];
}) {
  const all = [...clauses, { id: 'contact', title: 'How to reach us', body: <HowToReachUs /> }];
  return (
    <div className="mx-auto grid max-w-4xl gap-x-14 lg:grid-cols-[13rem_1fr]">
      <nav aria-label="On this page" className="sticky top-26 self-start text-sm max-lg:hidden print:hidden">
        {all.map((clause) => (
          <a key={clause.id} href={`#${clause.id}`} className="block py-1.5 text-muted hover:text-ink">
            {clause.title}
          </a>
        ))}
      </nav>
      <article className="min-w-0">
        <PageHeader leadOnPhones title={title} lead="Last updated April 2025" />
        <p className="rounded-2xl bg-accent-soft p-5 leading-relaxed font-medium">{summary}</p>
        {all.map((clause) => (
          <section key={clause.id} id={clause.id} className="legal mt-10">
            <h2 className="text-xl font-extrabold tracking-tight text-ink">{clause.title}</h2>
            {clause.body}
          </section>
        ))}
      </article>
    </div>
  );
}

export function CompanyName() {
  return <strong>{useFacts().companyName}</strong>;
}

function HowToReachUs() {
  return (
    <>
      <p>
        Write to <CompanyName /> through the <Link to="/contact">contact form</Link>.
      </p>
      <ContactDetails />
    </>
  );
}
