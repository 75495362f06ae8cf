// For scripted games and their harness. ESLint reads nothing above where it runs, so this runs from the repository's root.
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

// A script has no globals but the language's own, and not all of those.
export default defineConfig(
  js.configs.recommended,
  { files: ['**/*.d.ts'], extends: [ts.configs.recommended] },
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
