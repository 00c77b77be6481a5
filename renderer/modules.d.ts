/// <reference types="vite/client" />

declare module '*&source' {
  const source: import('#stage/lesson').Source;
  export default source;
}

declare module '*?script' {
  const script: string;
  export default script;
}
