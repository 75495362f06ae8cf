/** Stronger than the usual ones, since they fill pieces and boards. Dark text can be read on each. */
export const COLOURS = [
  '#f7c838',
  '#56aaf0',
  '#f4695c',
  '#62cf86',
  '#b896f5',
  '#f79ad0',
  '#f79a3e',
  '#e4e9ee',
];

/** A shape for each seat, within 20 of the origin, so that none is told by colour alone. */
export const STAMPS = [
  'M-13 0a13 13 0 1 0 26 0 13 13 0 1 0-26 0z',
  'M0-19 19 0 0 19-19 0z',
  'M0-19 18 12h-36z',
  'M-13-13h26v26h-26z',
  'M0-20 5-7l14 1-11 9 4 13L0 8l-12 8 4-13-11-9 14-1z',
  'M-6-18H6v12h12V6H6v12H-6V6h-12V-6h12z',
  'M-18-6h36V6h-36z',
  'M-15-16h30L3 0l12 16h-30L-3 0z',
];
