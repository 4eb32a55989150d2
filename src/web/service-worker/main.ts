// Built into /sw.js.
import { openOffline, type Release } from './offline.ts';
import { showPushes } from './push.ts';
import { receiveShares } from './share-target.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: Release;

openOffline(self, RELEASE);
showPushes(self);
receiveShares(self);
