import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { SetupError } from '../server/infra/errors.ts';
import type { Finding } from '../server/workflows/doctor/finding.ts';
import { answerTestPost, type TestAccount } from '../server/workflows/doctor/test-accounts.ts';
import { askRunning } from './ask-running.ts';
import { printable, reportOf } from './findings.ts';
import { withServices, type CommandContext } from './open-services.ts';

const NO_ACCOUNT =
  'No real account that takes a picture post is connected in a workspace that an operator owns. Connect one in My Platforms; `chapisha admin list` names the operators.';

/** Asks which real account and whether to go on, then publishes a test post there. */
export async function doctorPost(
  context: CommandContext,
  { stdin, stdout }: { stdin: Readable; stdout: Writable } = process,
): Promise<string> {
  async function call(...words: string[]): Promise<unknown> {
    const answer = await askRunning(context.config, 'test-post', words);
    return JSON.parse(
      await (answer ? text(answer) : withServices(context, (services) => answerTestPost(services, words))),
    );
  }

  const accounts = (await call()) as TestAccount[];
  if (accounts.length === 0) throw new SetupError(NO_ACCOUNT);
  const terminal = createInterface({ input: stdin });
  const lines = terminal[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string> {
    stdout.write(question);
    return String((await lines.next()).value ?? '').trim();
  }

  try {
    const list = accounts.map(({ label }, at) => `${at + 1}. ${printable(label)}\n`).join('');
    const number = accounts.length === 1 ? '1' : await ask(`${list}Which account? Type its number: `);
    const chosen = accounts[Number(number) - 1];
    if (!chosen) throw new SetupError(`Nothing was posted. Type a number from 1 to ${accounts.length}.`);
    const warning = `This publishes a test post to ${printable(chosen.label)}.\nIts followers may see it before it is deleted. Type yes to go on: `;
    if ((await ask(warning)).toLowerCase() !== 'yes') throw new SetupError('Nothing was posted.');
    return reportOf((await call(chosen.id)) as Finding[]);
  } finally {
    terminal.close();
  }
}
