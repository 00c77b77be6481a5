// Turns `import shown from './file.ts?first,second&source'` into those declarations of that file,
// highlighted. A lesson therefore cannot show code that the game no longer runs.
import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { Plugin } from 'vite';
import type { Source } from '../renderer/stage/lesson';

const SOURCE_IMPORT = /^(.+)\?([\w,]+)&source$/;

export function lessonSources(): Plugin {
  return {
    name: 'lesson-sources',
    enforce: 'pre',
    async load(id) {
      const [, path, names] = SOURCE_IMPORT.exec(id) ?? [];
      if (!path) return null;
      this.addWatchFile(path);
      const source: Source = {
        file: relative('.', path).replaceAll(sep, '/'),
        lines: await highlight(await cutDeclarations(path, names.split(','))),
      };
      return `export default ${JSON.stringify(source)};`;
    },
  };
}

/** Top-level declarations, each with the comment above it. */
export async function cutDeclarations(path: string, names: string[]): Promise<string> {
  const { default: ts } = await import('typescript');
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  const cuts = names.map((name) => {
    const statement = file.statements.find((node) => {
      const declaration = ts.isVariableStatement(node)
        ? node.declarationList.declarations[0]
        : node;
      return (
        ts.getNameOfDeclaration(declaration as import('typescript').Declaration)?.getText() === name
      );
    });
    if (!statement) throw new Error(`A lesson shows "${name}", which ${path} does not declare`);
    return statement.getFullText().trim();
  });
  return cuts.join('\n\n');
}

export async function highlight(code: string): Promise<Source['lines']> {
  const { codeToTokensBase } = await import('shiki');
  const lines = await codeToTokensBase(code, { lang: 'ts', theme: 'github-dark-high-contrast' });
  return lines.map((tokens) =>
    tokens.map(({ content, color = 'inherit' }) => ({ text: content, colour: color })),
  );
}
