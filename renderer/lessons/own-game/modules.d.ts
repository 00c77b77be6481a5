declare module '*.html?steps' {
  const built: {
    lines: { step: number; tokens: import('#stage/lesson').Source['lines'][number] }[];
    /** The page's script as it stands after step 1, step 2 and so on. */
    programs: import('./browser').Program[];
  };
  export default built;
}
