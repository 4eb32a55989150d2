import { existsSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { runAndCleanUp } from '../server/infra/cleanup.ts';
import { embeddedFolder } from '../server/infra/data-dir.ts';
import { openPool } from '../server/infra/db/database.ts';
import { NO_AI } from '../server/workflows/doctor/ai.ts';
import { examineDatabase } from '../server/workflows/doctor/database.ts';
import { failedCheck, note, type Finding } from '../server/workflows/doctor/finding.ts';
import { examineMachine } from '../server/workflows/doctor/machine.ts';
import { examineServices } from '../server/workflows/doctor/outside-services.ts';
import { askRunning } from './ask-running.ts';
import { reportOf } from './findings.ts';
import type { CommandContext } from './open-services.ts';

/** Checks the install and every configured service. It fails if any check does. */
export async function doctor(context: CommandContext): Promise<string> {
  const { config, clock } = context;
  const findings = (
    await Promise.all([
      databaseFindings(context).catch((error: unknown) => failedCheck('Database', error)),
      ...examineMachine(config),
      ...examineServices(config, clock),
    ])
  ).flat();
  if (!findings.some(({ name }) => name === NO_AI.name)) findings.push(NO_AI);
  return reportOf(findings);
}

async function databaseFindings({ config, clock, log }: CommandContext): Promise<Finding[]> {
  if (!config.DATABASE_URL && !existsSync(embeddedFolder(config.DATA_DIR)))
    return [{ name: 'Database', ...note('There is none yet. The first start makes it.') }];
  const answer = await askRunning(config, 'doctor', []);
  if (answer) return (await json(answer)) as Finding[];
  return runAndCleanUp(async (onStop) =>
    examineDatabase(await openPool(config, log, onStop), config, clock, {
      heldByUsAlone: !config.DATABASE_URL,
    }),
  );
}
