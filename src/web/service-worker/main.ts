// Built into /sw.js.
import { showPushes } from './push.ts';

declare const self: ServiceWorkerGlobalScope;

showPushes(self);
