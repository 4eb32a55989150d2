import { withChapisha } from '../../support/process.ts';

/** One built server, with its worker and sandbox, for all the web tests. Each test has a user of its own. */
export default async function startServer({ provide }) {
  let stop: () => void;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  let running: Promise<void>;
  await new Promise<void>((started, failed) => {
    running = withChapisha({}, (origin) => {
      provide('origin', origin);
      started();
      return stopped;
    }).catch(failed);
  });
  return () => {
    stop();
    return running;
  };
}
