import type { UseQueryResult } from '@tanstack/react-query';
import { FlaskConical, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { RouteKey } from '../../contract/index.ts';
import { causeOf, type Output } from '../api/client.ts';
import { Badge } from './badge.tsx';
import { Button } from './button.tsx';

export type Query<Key extends RouteKey> = UseQueryResult<Output<Key>>;

interface CardProps {
  title: string;
  /** Whether simulated figures are among those shown. */
  sandbox?: boolean | undefined;
  className?: string;
  children: ReactNode;
}

export function Card({ title, sandbox, className = '', children }: CardProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={`card flex min-w-0 flex-col p-4 sm:p-5 ${className}`}>
      <div className="mb-3 flex flex-wrap items-center justify-between gap-2">
        <h2 id={titleId} className="font-bold">
          {title}
        </h2>
        {sandbox && <SandboxBadge />}
      </div>
      {children}
    </section>
  );
}

export function SandboxBadge() {
  return (
    <Badge>
      <FlaskConical />
      Sandbox figures
    </Badge>
  );
}

/** A call's answer, or its own wait or failure. A failed refresh keeps the last answer on screen. */
export function Answer<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError)
    return (
      <output aria-label="Loading" className="block min-h-20 flex-1 animate-pulse rounded-xl bg-sunken" />
    );
  return (
    <div role="alert" className="my-auto py-3 text-center text-sm">
      <p className="font-bold">This could not be loaded.</p>
      <p className="mt-1 mb-3 text-muted">{causeOf(query.error)}</p>
      <Button onClick={() => void query.refetch()}>Try again</Button>
    </div>
  );
}

export function Nothing({ Icon, title, advice }: { Icon: LucideIcon; title: string; advice: ReactNode }) {
  return (
    <div className="my-auto flex flex-col items-center py-4 text-center text-sm">
      <span className="mb-3 grid size-11 place-items-center rounded-xl bg-sunken text-muted">
        <Icon size={20} />
      </span>
      <p className="font-bold">{title}</p>
      <p className="mt-1 max-w-xs text-muted">{advice}</p>
    </div>
  );
}

export function Footnote({ children }: { children: ReactNode }) {
  return <p className="mt-auto pt-3 text-xs text-muted">{children}</p>;
}

export function Figure({ value, unit = '' }: { value: number | null; unit?: string }) {
  if (value === null)
    return <span className="text-xs font-medium tracking-normal text-muted">not available</span>;
  return `${value.toLocaleString('en')}${unit}`;
}
