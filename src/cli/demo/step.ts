import type { Services } from '../../server/features/services.ts';
import type { Call } from './caller.ts';

/** The helpers that each step of the demo is given. */
export interface StepContext {
  services: Services;
  /** Calls the API as the business's owner. */
  call: Call;
  /** Sends one of the sandbox's controls. */
  control: (name: string, body: object) => Promise<unknown>;
  origin: string;
  /** A local time such as "08:30", this many days from the real today. */
  timeOn: (day: number, time: string) => Date;
  /** The real time, at which the demo's clock stops. */
  present: Date;
  /** Moves the clock forward, publishing whatever falls due on the way. */
  runUntil: (time: Date) => Promise<void>;
}

export type Step = (context: StepContext) => Promise<void>;
