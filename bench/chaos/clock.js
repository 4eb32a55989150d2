// A clock that every process of a run reads from one file. Plain JavaScript, since the built product loads it.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** It stands still until it is started, and then runs `speed` times as fast as real time. */
export function sharedClock(folder) {
  const file = join(folder, 'clock.json');
  const read = () => JSON.parse(readFileSync(file, 'utf8'));
  function write(setting) {
    writeFileSync(`${file}.new`, JSON.stringify(setting));
    renameSync(`${file}.new`, file);
  }

  return {
    create: (speed) => write({ time: Date.now(), speed }),
    speed: () => read().speed,
    start: () => write({ ...read(), startedAt: Date.now() }),
    skip: (milliseconds) => write({ ...read(), time: read().time + milliseconds }),
    now() {
      const { time, startedAt, speed } = read();
      return new Date(time + (startedAt ? (Date.now() - startedAt) * speed : 0));
    },
  };
}
