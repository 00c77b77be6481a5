// Turns `import shown from './file.ts?first,second&source'` into those declarations of that file,
// highlighted. A lesson therefore cannot show code that the game no longer runs. It also turns
// `import built from './game.html?steps'` into that page as it stands after each of its steps.
import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { Plugin } from 'vite';
import type { Source } from '#stage/lesson';

/** An import by an alias such as `#engine` gains the alias's own `.ts` at its very end. */
const SOURCE_IMPORT = /^(.+)\?([\w,]+)&source(?:\.ts)?$/;
const STEPS_IMPORT = /^(.+)\?steps$/;
const STEP_MARK = /^\s*\/\/ step (\d+)$/;

export function lessonSources(): Plugin {
  return {
    name: 'lesson-sources',
    enforce: 'pre',
    async load(id) {
      const [, path, names] = SOURCE_IMPORT.exec(id) ?? STEPS_IMPORT.exec(id) ?? [];
      if (!path) return null;
      this.addWatchFile(path);
      return names ? sourceModule(path, names.split(',')) : stepsModule(readFileSync(path, 'utf8'));
    },
  };
}

async function sourceModule(path: string, names: string[]): Promise<string> {
  const source: Source = {
    file: relative('.', path).replaceAll(sep, '/'),
    lines: await highlight(await cutDeclarations(path, names), 'ts'),
  };
  return `export default ${JSON.stringify(source)};`;
}

/** The app may not `eval`, so each step's script is bundled as a function of the browser it needs. */
async function stepsModule(page: string): Promise<string> {
  const lines = markSteps(page);
  const tokens = await highlight(lines.map(({ text }) => text).join('\n'), 'html');
  const shown = lines.map(({ step }, line) => ({ step, tokens: tokens[line] }));
  const programs = [...new Set(lines.map(({ step }) => step))]
    .sort((a, b) => a - b)
    .map((last) => {
      const text = lines.flatMap((line) => (line.step <= last ? line.text : [])).join('\n');
      const script = text.split(/<\/?script>/)[1];
      return `({ document, addEventListener, requestAnimationFrame }) => {${script}}`;
    });
  return `export default { lines: ${JSON.stringify(shown)}, programs: [${programs.join()}] };`;
}

/** A line `// step 3` says that the lines below it arrive in step 3, and is itself left out. */
function markSteps(page: string): { step: number; text: string }[] {
  let step = 1;
  return page
    .trimEnd()
    .split(/\r?\n/)
    .flatMap((text) => {
      const mark = STEP_MARK.exec(text);
      if (mark) step = Number(mark[1]);
      return mark ? [] : { step, text };
    });
}

/** Top-level declarations, each with the comment above it. */
async function cutDeclarations(path: string, names: string[]): Promise<string> {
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

async function highlight(code: string, lang: 'ts' | 'html'): Promise<Source['lines']> {
  const { codeToTokensBase } = await import('shiki');
  const lines = await codeToTokensBase(code, { lang, theme: 'github-dark-high-contrast' });
  return lines.map((tokens) =>
    tokens.map(({ content, color = 'inherit' }) => ({ text: content, colour: color })),
  );
}
