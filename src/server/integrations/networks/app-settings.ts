/** Our app at a network, and where that network is. Only this differs between the live service and the sandbox. */
export interface AppSettings<Host extends string> {
  clientId: string;
  clientSecret: string;
  sandbox: boolean;
  /** A host's base for calls from this process. */
  api: () => string;
  /** A host's base for browsers; the sandbox inside the server gives one without an origin. */
  site: (host: Host) => string;
}
