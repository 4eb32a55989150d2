import { Component, type ReactNode } from 'react';
import { Failure } from '../ui/states.tsx';

/** Keeps the shell up when a page throws, or when its code cannot be fetched on a weak signal. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    return (
      <Failure
        title="This page could not be shown."
        cause="Check your connection, then try again."
        onRetry={() => location.reload()}
      />
    );
  }
}
