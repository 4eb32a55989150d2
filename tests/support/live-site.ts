/** The settings of a live install whose AI is the simulator at `provider`. */
export const liveSettings = (app, provider) => ({
  PUBLIC_URL: app.origin,
  SANDBOX: 'on',
  AI_PROVIDER: 'openai',
  AI_MODEL: 'gpt-5-mini',
  AI_API_KEY: 'sandbox-key',
  AI_BASE_URL: `${provider.origin}/sandbox/ai/openai/v1`,
  IMAGE_MODEL: 'gpt-image-2',
  IMAGE_BASE_URL: `${provider.origin}/sandbox/ai/openai/v1`,
});
