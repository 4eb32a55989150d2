import { useEffect, type ReactNode } from 'react';

export function usePageTitle(title: string): void {
  useDocumentTitle(`${title} · Chapisha`);
}

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

export function PageHeader({
  title,
  lead,
  children,
}: {
  title: string;
  lead: ReactNode;
  children?: ReactNode;
}) {
  usePageTitle(title);
  return (
    <div className="mb-6 flex flex-wrap items-end justify-between gap-4 sm:mb-8">
      <div className="max-w-2xl min-w-0">
        <h1 className="text-2xl font-extrabold tracking-tight sm:text-3xl">{title}</h1>
        <p className="mt-1.5 text-muted">{lead}</p>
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
    <div className={`mx-auto sm:pt-4 ${wide ? 'max-w-[500px]' : 'max-w-[400px]'}`}>
      <h1 className="text-center text-3xl font-extrabold tracking-tight">{title}</h1>
      <p className="mt-2 text-center text-muted">{lead}</p>
      <div className="card mt-6 p-5 sm:p-7">{children}</div>
      {footer && <p className="mt-6 text-center text-sm text-muted">{footer}</p>}
    </div>
  );
}
