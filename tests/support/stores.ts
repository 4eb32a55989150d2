const { env } = process;

/** The settings of the bucket that scripts/with-s3.sh provides, or undefined without one. */
export const S3_SETTINGS = env.TEST_S3_ENDPOINT
  ? {
      S3_ENDPOINT: env.TEST_S3_ENDPOINT,
      S3_BUCKET: env.TEST_S3_BUCKET,
      S3_ACCESS_KEY_ID: env.TEST_S3_ACCESS_KEY_ID,
      S3_SECRET_ACCESS_KEY: env.TEST_S3_SECRET_ACCESS_KEY,
    }
  : undefined;
