/** Makes vue-loader 15 compile templates with vtc-native. Works with webpack 4 and 5. */
declare class VtcNativePlugin {
  apply(compiler: object): void;
}

declare namespace VtcNativePlugin {
  export { VtcNativePlugin, VtcNativePlugin as default };
}

export = VtcNativePlugin;
