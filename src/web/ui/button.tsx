import { LoaderCircle } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from './link.tsx';

const VARIANTS = {
  primary: 'bg-accent text-on-accent shadow-card hover:bg-accent-strong',
  secondary: 'border border-edge/60 bg-surface text-ink hover:bg-sunken',
  quiet: 'text-muted hover:bg-sunken hover:text-ink',
  danger: 'bg-bad-soft text-bad hover:bg-bad hover:text-surface',
};
const SIZES = {
  regular: 'min-h-11 px-4 text-sm',
  large: 'min-h-13 px-6 text-base',
  compact: 'min-h-11 min-w-11 px-2.5 text-sm',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string | undefined;
}

export function buttonClass({ variant = 'secondary', size = 'regular', className = '' }: Look): string {
  return `inline-flex items-center justify-center gap-2 rounded-xl font-bold transition-colors disabled:pointer-events-none disabled:opacity-55 [&>svg]:size-4.5 [&>svg]:shrink-0 ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

/** While `busy` it shows a spinner in place of its icon, and ignores a second press. */
export function Button({
  variant,
  size,
  className,
  busy = false,
  disabled,
  children,
  ...rest
}: ComponentProps<'button'> & Look & { busy?: boolean }) {
  const look = buttonClass({
    variant,
    size,
    className: `${className ?? ''} ${busy ? '[&>svg~svg]:hidden' : ''}`,
  });
  return (
    <button type="button" disabled={disabled === true || busy} aria-busy={busy} className={look} {...rest}>
      {busy && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...rest }: ComponentProps<typeof Link> & Look) {
  return <Link className={buttonClass({ variant, size, className })} {...rest} />;
}
