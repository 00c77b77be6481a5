import type { Plugin } from 'vitest/config';

/**
 * Vitest reads an imported name through a getter at every use, which slows the rules several times
 * over. The rules have no cycles and export no `let`, so reading each name once means the same.
 */
export function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    enforce: 'post',
    transform(code, id) {
      if (!/\/renderer\/(engine|games|runs)\/.*(?<!\.test)\.ts$/.test(id)) return null;
      const plain = code.replace(
        /^import \{([^}]+)\} from ("[^"]+");/gm,
        (_, names: string, source: string, at: number) =>
          `import * as module${at} from ${source}; const {${names.replaceAll(' as ', ': ')}} = module${at};`,
      );
      return { code: plain, map: null };
    },
  };
}
