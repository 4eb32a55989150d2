import makeBlankDatabase from '../support/blank-database.ts';

export default () => makeBlankDatabase({ provide() {} });
