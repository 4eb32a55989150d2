/** The demo takes only these, and reads no .env: a real install's database, keys and accounts stay out of its reach. */
export function demoSettings({ PORT, HOST, LOG_LEVEL, DATA_DIR }: NodeJS.ProcessEnv) {
  return {
    PORT,
    HOST,
    LOG_LEVEL,
    DATA_DIR: DATA_DIR?.trim() ? DATA_DIR : 'chapisha-demo-data',
    SANDBOX: 'on',
    // Its password is public.
    REAL_ACCOUNTS: 'off',
  };
}
