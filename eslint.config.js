import js from '@eslint/js';
import solid from 'eslint-plugin-solid/configs/typescript';
import globals from 'globals';
import ts from 'typescript-eslint';
import { boundaries } from './scripts/eslint-boundaries.js';

export default ts.config(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  {
    ignores: ['src/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // The compiler checks names in the source alone.
    rules: { 'no-undef': 'error' },
  },
  { files: ['src/device/sw.js'], languageOptions: { globals: globals.serviceworker } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked, solid],
    plugins: { inkcast: { rules: { boundaries } } },
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'inkcast/boundaries': 'error',
      'solid/reactivity': 'error',
    },
  },

  {
    files: ['src/{migrations,play,content,rules}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'crypto',
        'window',
        'document',
        'navigator',
        'performance',
        'setTimeout',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] },
  },
);
