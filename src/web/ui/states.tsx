import { CloudOff, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';

export function Loading({ label }: { label: string }) {
  return (
    <output className="flex items-center justify-center gap-3 py-24 text-muted">
      <LoaderCircle className="animate-spin text-accent" />
      {label}
    </output>
  );
}

interface EmptyProps {
  Icon: LucideIcon;
  title: string;
  /** What to do next. */
  advice: ReactNode;
  children?: ReactNode;
}

export function Empty({ Icon, title, advice, children }: EmptyProps) {
  return (
    <div className="flex flex-col items-center rounded-2xl border border-dashed border-edge/50 px-6 py-12 text-center">
      <span className="grid size-14 place-items-center rounded-2xl bg-accent-soft text-accent">
        <Icon size={26} />
      </span>
      <p className="mt-4 text-lg font-bold">{title}</p>
      <p className="mt-1 max-w-sm text-sm text-muted">{advice}</p>
      {children && <div className="mt-5">{children}</div>}
    </div>
  );
}

export function Failure({
  title,
  cause,
  onRetry,
}: {
  title: string;
  cause: ReactNode;
  onRetry: () => unknown;
}) {
  return (
    <div role="alert">
      <Empty Icon={CloudOff} title={title} advice={cause}>
        <Button onClick={onRetry}>Try again</Button>
      </Empty>
    </div>
  );
}

export function Progress({ label, share }: { label: string; share: number }) {
  return (
    <progress
      aria-label={label}
      value={share}
      className="block h-2 w-full appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent"
    />
  );
}
