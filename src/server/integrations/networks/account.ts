/** An account's tokens. Only its network's client knows what `extra` holds. */
export interface Credentials {
  accessToken: string;
  refreshToken?: string;
  expiresAt?: string;
  extra?: Record<string, string>;
}

export interface Account {
  id: string;
  name: string;
  handle: string | null;
  /** The person whose consent the tokens come from. Revoking ends every account that shares it. */
  grantor: string;
  credentials: Credentials;
  /** Its account on the linked network, if the consent covered that too. */
  linked?: Account;
}
