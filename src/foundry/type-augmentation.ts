export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // No system code runs before `init`, and none reads world documents before they exist.
  interface AssumeHookRan {
    ready: never;
  }
}
