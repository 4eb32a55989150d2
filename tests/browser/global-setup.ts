import makeBlankDatabase from '../support/blank-database.ts';

export default () =>
  makeBlankDatabase({ provide: (_name, folder) => void (process.env.BLANK_DATA_DIR = folder) });
