import { Component, Suspense, type ReactNode } from 'react';
import { AfterFirstPaint } from '../ui/after-first-paint.tsx';
import { Failure } from '../ui/states.tsx';

/** Keeps the shell up when a page throws, or when its code cannot be fetched on a weak signal. */
export class CrashGuard extends Component<
  { children: ReactNode; fallback?: ReactNode },
  { crashed: boolean }
> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    if (this.props.fallback !== undefined) return this.props.fallback;
    return (
      <Failure
        title="This page could not be shown."
        cause="Check your connection, then try again."
        onRetry={() => location.reload()}
      />
    );
  }
}

/** A part of the shell that is fetched later, and that the app can do without. */
export function Optional({ children }: { children: ReactNode }) {
  return (
    <CrashGuard fallback={null}>
      <AfterFirstPaint>
        <Suspense>{children}</Suspense>
      </AfterFirstPaint>
    </CrashGuard>
  );
}
