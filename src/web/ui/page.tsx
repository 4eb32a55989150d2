import { useEffect, type ReactNode } from 'react';

export function usePageTitle(title: string): void {
  useDocumentTitle(`${title} · Chapisha`);
}

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

interface PageHeaderProps {
  title: string;
  lead: ReactNode;
  /** A phone has room only for a lead that says something which the page does not. */
  leadOnPhones?: boolean;
  children?: ReactNode;
}

export function PageHeader({ title, lead, leadOnPhones = false, children }: PageHeaderProps) {
  usePageTitle(title);
  return (
    <div
      data-page-header
      className="mb-3 flex flex-wrap items-center justify-between gap-x-2 gap-y-2.5 sm:mb-5 sm:gap-4"
    >
      <div className="max-w-2xl min-w-0">
        <h1 className="text-xl font-extrabold tracking-tight sm:text-2xl">{title}</h1>
        <p className={`text-sm text-muted sm:mt-0.5 ${leadOnPhones ? '' : 'max-sm:hidden'}`}>{lead}</p>
      </div>
      {children && <div className="flex flex-wrap gap-2">{children}</div>}
    </div>
  );
}

interface FormPageProps {
  title: string;
  lead: string;
  /** Room for two columns of fields. */
  wide?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

/** A page that is one short form. */
export function FormPage({ title, lead, wide = false, footer, children }: FormPageProps) {
  usePageTitle(title);
  return (
    <div className={`mx-auto pt-3 sm:pt-8 ${wide ? 'max-w-[500px]' : 'max-w-[400px]'}`}>
      <h1 className="text-center text-2xl sm:text-3xl font-extrabold tracking-tight">{title}</h1>
      <p className="mt-1 text-center text-muted">{lead}</p>
      <div className="card mt-4 sm:mt-6 p-5 sm:p-7">{children}</div>
      {footer && <p className="mt-6 text-center text-sm text-muted">{footer}</p>}
    </div>
  );
}
