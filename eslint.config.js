import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'tests/**'];
const KIT = 'renderer/games/kit';
const CONTRACTS = ['game', 'goals', 'workshop', 'levels', 'editor', 'edits'].map(
  (name) => `renderer/games/${name}.ts`,
);
const GAME_FOLDERS = readdirSync('renderer/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => `renderer/games/${entry.name}`)
  .filter((folder) => folder !== KIT);
const GAME_COMMONS = readdirSync('renderer/games')
  .filter((name) => name.endsWith('.ts'))
  .map((name) => `renderer/games/${name}`);

/** Of the project's own files, `target` may import only itself, `formats` and `allowed`. */
function mayImport(target, allowed) {
  return {
    target,
    from: '.',
    except: [...new Set([target, 'node_modules', 'formats', ...allowed])],
  };
}

const LAYERS = [
  mayImport('formats', []),
  mayImport('main', ['renderer/engine/tape-packing.ts', 'renderer/runs/run-id.ts']),
  mayImport('preload', []),
  mayImport('renderer/engine', []),
  mayImport('renderer/stage', ['renderer/engine']),
  mayImport('renderer/shell', [
    'renderer/engine',
    'renderer/stage',
    'renderer/code',
    'renderer/lessons',
    'renderer/runs',
    ...GAME_COMMONS,
  ]),
  mayImport('renderer/lessons', [
    'renderer/engine',
    'renderer/stage',
    'renderer/runs',
    ...GAME_COMMONS,
  ]),
  mayImport('renderer/runs', ['renderer/engine', ...GAME_COMMONS]),
  mayImport('renderer/code', [
    'renderer/engine',
    'renderer/stage',
    'renderer/runs',
    ...GAME_COMMONS,
  ]),
  mayImport('cli', ['renderer/engine', 'renderer/runs', 'renderer/code', ...GAME_COMMONS]),
  mayImport(KIT, ['renderer/engine', 'renderer/stage', 'renderer/games/game.ts']),
  ...GAME_FOLDERS.flatMap((game) => [
    mayImport(game, ['renderer/engine', 'renderer/stage', ...CONTRACTS, KIT]),
    mayImport(`${game}/content`, ['renderer/engine', `${game}/rules`]),
    mayImport(`${game}/rules`, ['renderer/engine', `${game}/content`]),
    ...['bot', 'bot.ts'].map((bot) =>
      mayImport(`${game}/${bot}`, ['renderer/engine', `${game}/rules`, `${game}/content`]),
    ),
    mayImport(`${game}/view`, [
      'renderer/engine',
      'renderer/stage',
      `${game}/rules`,
      `${game}/content`,
      `${game}/modes.ts`,
      `${game}/wording.ts`,
    ]),
  ]),
];

/** The parts of `Math` that give the same bits in every JavaScript engine. */
const PORTABLE_MATH = 'abs|ceil|floor|round|trunc|sign|min|max|sqrt|imul|PI|SQRT2|SQRT1_2';
const NOT_PORTABLE = 'Its result differs between JavaScript engines: use the engine’s own maths.';

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results', 'coverage', 'tests/fixtures/format-*'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly', URL: 'readonly' } } },
  {
    // Scripts for the sandbox, which gives them their globals and takes their values.
    files: ['renderer/code/**/*.js'],
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { varsIgnorePattern: '^(update|draw)$' }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
    },
    rules: {
      eqeqeq: 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: LAYERS }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: [
      'renderer/engine/**',
      'renderer/games/*/index.ts',
      'renderer/games/*/rules/**',
      'renderer/games/*/content/**',
      'renderer/games/*/format-1/**',
      'renderer/games/*/editor/levels.ts',
      'renderer/games/*/bot*.ts',
      'renderer/games/*/bot/**',
    ],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[object.name='Math'][property.name!=/^(${PORTABLE_MATH})$/]`,
          message: NOT_PORTABLE,
        },
        { selector: '[operator=/^\\*\\*=?$/]', message: NOT_PORTABLE },
      ],
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'window',
        'document',
        'navigator',
        'process',
        'crypto',
        'setTimeout',
        'setInterval',
        'requestAnimationFrame',
      ],
      'no-restricted-imports': ['error', { patterns: ['node:*', 'electron', 'preact*'] }],
    },
  },
);
