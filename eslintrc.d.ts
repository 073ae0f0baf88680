// The recommended config of `vtc-native/eslint`, for `extends` in an `.eslintrc`.

declare const config: { plugins: string[]; overrides: object[] };

export = config;
