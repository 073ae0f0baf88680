/** The options of `vtc-native/webpack`, `vtc-native/vite` and `vtc-native/jest`. */
export interface AdapterOptions {
  /** Runs the checks of `vtc-native check` in the build. Its tips are warnings. Off by default. */
  strict?: boolean;
  /** Makes stack traces lead to the template. On by default. */
  sourceMap?: boolean;
}
