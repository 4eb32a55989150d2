/** Those who watch a value that is kept outside React. They are also called on each of these window events. */
export function createListeners(...events: (keyof WindowEventMap)[]) {
  const listeners = new Set<() => void>();
  return {
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      for (const event of events) addEventListener(event, listener);
      return () => {
        listeners.delete(listener);
        for (const event of events) removeEventListener(event, listener);
      };
    },
    notify() {
      for (const listener of listeners) listener();
    },
    count: () => listeners.size,
  };
}
