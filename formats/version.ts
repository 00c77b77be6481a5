/** The same as in package.json, which a test holds it to. */
export const APP_VERSION = '2.0.0';
