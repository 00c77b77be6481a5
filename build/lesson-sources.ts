// Turns `import shown from './file.ts?first,second&source'` into those declarations of that file,
// highlighted. A lesson therefore cannot show code that the game no longer runs.
import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { Declaration, Node } from 'typescript';
import type { Plugin } from 'vite';
import type { Source } from '#stage/lesson';

/** An import by an alias such as `#engine` gains the alias's own `.ts` at its very end. */
const SOURCE_IMPORT = /^(.+)\?([\w,-]+)&source(?:\.ts)?$/;

export function lessonSources(): Plugin {
  return {
    name: 'lesson-sources',
    enforce: 'pre',
    async load(id) {
      const [, path, names] = SOURCE_IMPORT.exec(id) ?? [];
      if (!path) return null;
      this.addWatchFile(path);
      return sourceModule(path, names.split(','));
    },
  };
}

async function sourceModule(path: string, names: string[]): Promise<string> {
  const source: Source = {
    file: relative('.', path).replaceAll(sep, '/'),
    lines: await highlight(await cutDeclarations(path, names)),
  };
  return `export default ${JSON.stringify(source)};`;
}

/** Top-level declarations, or members such as `Grid-fill`, each with the comment above it. */
async function cutDeclarations(path: string, names: string[]): Promise<string> {
  const { default: ts } = await import('typescript');
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  const findIn = (nodes: readonly Node[], name: string): Node | undefined =>
    nodes.find((node) => {
      const declaration = ts.isVariableStatement(node)
        ? node.declarationList.declarations[0]
        : node;
      return ts.getNameOfDeclaration(declaration as Declaration)?.getText() === name;
    });
  const cuts = names.map((name) => {
    const [outer, member] = name.split('-');
    const whole = findIn(file.statements, outer);
    const node =
      member && whole && ts.isClassDeclaration(whole) ? findIn(whole.members, member) : whole;
    if (!node) throw new Error(`A lesson shows "${name}", which ${path} does not declare`);
    return node.getFullText().replace(/^\s*\n/, '');
  });
  return cuts.join('\n\n');
}

async function highlight(code: string): Promise<Source['lines']> {
  const { codeToTokensBase } = await import('shiki');
  const lines = await codeToTokensBase(code, { lang: 'ts', theme: 'github-dark-high-contrast' });
  return lines.map((tokens) =>
    tokens.map(({ content, color = 'inherit' }) => ({ text: content, colour: color })),
  );
}
