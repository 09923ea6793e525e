/** One string of `locales/<language>/shell.json`, by language, picked at build time. */
declare module 'translations:*' {
  const byLanguage: Record<string, string>;
  export default byLanguage;
}
