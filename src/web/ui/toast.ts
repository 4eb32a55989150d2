import { useSyncExternalStore, type ReactNode } from 'react';
import { createListeners } from '../api/listeners.ts';

const SHOWN_FOR = { good: 5000, info: 7000, bad: 12_000 };
const MAX_SHOWN = 3;

interface Toast {
  tone: keyof typeof SHOWN_FOR;
  title: string;
  cause: ReactNode;
}

let shown: Toast[] = [];
const listeners = createListeners();

/** Shows a message, with its specific cause under it. */
export function toast(tone: Toast['tone'], title: string, cause?: ReactNode): void {
  const added = { tone, title, cause };
  publish([...shown.filter((other) => other.title !== title), added].slice(-MAX_SHOWN));
  setTimeout(() => dismiss(added), SHOWN_FOR[tone]);
}

export function dismiss(gone: Toast): void {
  publish(shown.filter((other) => other !== gone));
}

export function dismissAll(): void {
  publish([]);
}

export function useToasts(): Toast[] {
  return useSyncExternalStore(listeners.subscribe, current, current);
}

const current = () => shown;

function publish(toasts: Toast[]): void {
  shown = toasts;
  listeners.notify();
}
