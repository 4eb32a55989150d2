import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { causeOf } from '../api/client.ts';
import { TONES } from './tones.ts';

const ICONS = { good: CircleCheck, info: Info, warn: CircleAlert, bad: CircleAlert };

interface AlertProps {
  tone: keyof typeof ICONS;
  title?: string;
  className?: string;
  children?: ReactNode;
}

export function Alert({ tone, title, className = '', children }: AlertProps) {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={`flex gap-2.5 rounded-xl px-3.5 py-3 text-sm ${TONES[tone]} ${className}`}
    >
      <Icon size={18} className="mt-px shrink-0" />
      <div className="min-w-0 flex-1 space-y-1">
        {title && <p className="font-bold">{title}</p>}
        {children && children !== title && <div>{children}</div>}
      </div>
    </div>
  );
}

export interface ErrorAlertProps extends Pick<AlertProps, 'title' | 'className'> {
  error: Error | null;
}

/** Says why a call failed. Shows nothing while there is no error. */
export function ErrorAlert({ error, ...alert }: ErrorAlertProps) {
  return (
    error && (
      <Alert tone="bad" {...alert}>
        {causeOf(error)}
      </Alert>
    )
  );
}
