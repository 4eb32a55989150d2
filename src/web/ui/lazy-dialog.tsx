import { lazy, Suspense, type ComponentType } from 'react';
import { Dialog, DialogActions } from './dialog.tsx';
import { Loading } from './states.tsx';

interface Closable {
  onClose: () => void;
}

/** A dialog whose code is fetched when it is first opened. With no signal it says so, and the page carries on. */
export function lazyDialog<Props extends Closable>(
  title: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  const Content = lazy(() => load().catch(() => ({ default: NotLoaded as ComponentType<Props> })));
  return function LazyDialog(props: Props) {
    return (
      <Dialog title={title} onClose={props.onClose}>
        <Suspense fallback={<Loading label="Opening..." />}>
          <Content {...props} />
        </Suspense>
      </Dialog>
    );
  };
}

/** The same for a part of a page. With no signal, the page does without it. */
export function lazyPart<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const Part = lazy(() => load().catch(() => ({ default: (() => null) as ComponentType<Props> })));
  return function LazyPart(props: Props) {
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}

function NotLoaded({ onClose }: Closable) {
  return (
    <>
      <p role="alert">This could not be loaded. Reload the page once you have a signal: your post is kept.</p>
      <DialogActions onClose={onClose} closeLabel="Close" />
    </>
  );
}
