import type { TerritoryId } from '../../shared/board/index.ts';

/**
 * Each border once, under either of its two territories, as `degrees,radius` points. Degrees run counterclockwise from
 * the start of sector 1, and the rim's radius is 100. A border bends towards its inner points; only its ends and the
 * stretches that follow a sector line are exact.
 */
export const BORDERS: Readonly<Record<TerritoryId, Readonly<Record<TerritoryId, string>>>> = {
  'polar-sink': {
    'cielago-north': '0,17 20,19 40,19 60,17',
    'harg-pass': '60,17 80,16',
    'false-wall-east': '80,16 110,16 140,19 160,18 172,16',
    'imperial-basin': '172,16 185,15 200,16',
    arsunt: '200,16 220,15 240,16',
    'hagga-basin': '240,16 260,16',
    'wind-pass': '260,16 290,18 320,18',
    'wind-pass-north': '320,18 340,17 360,17',
  },
  'cielago-north': {
    'wind-pass-north': '0,17 0,41',
    'cielago-west': '0,41 0,52 8,54',
    'cielago-depression': '8,54 20,54 35,57 51,54',
    'cielago-east': '51,54 56,52 60,48',
    'false-wall-south': '60,48 60,33',
    'harg-pass': '60,33 60,17',
  },
  'cielago-depression': {
    'cielago-east': '51,54 53,63 50,73',
    'cielago-south': '50,73 40,73 27,75',
    meridian: '27,75 18,73 8,76',
    'cielago-west': '8,54 7,65 8,76',
  },
  'cielago-east': {
    'false-wall-south': '60,48 60,52 67,62 70,77 68,88',
    'south-mesa': '68,88 67,100',
    'cielago-south': '50,73 51,86 49,100',
  },
  meridian: {
    'cielago-south': '27,75 26,88 27,100',
    'cielago-west': '8,76 5,81 0,83',
    'habbanya-ridge-flat': '0,83 0,100',
  },
  'cielago-west': {
    'habbanya-ridge-flat': '360,83 355,80 351,73',
    'false-wall-west': '351,73 352,62 348,53 340,49',
    'wind-pass': '340,49 340,37',
    'wind-pass-north': '340,37 350,41 360,41',
  },
  'wind-pass': {
    'wind-pass-north': '320,18 320,31 330,35 340,37',
    'false-wall-west': '340,49 330,46 320,42 308,37',
    'the-greater-flat': '308,37 300,34',
    'the-great-flat': '300,34 290,32 280,31',
    'plastic-basin': '280,31 270,31 260,29',
    'hagga-basin': '260,29 260,16',
  },
  'false-wall-west': {
    'the-greater-flat': '308,37 306,46 312,53 320,54',
    'habbanya-erg': '320,54 326,57 331,65',
    'habbanya-ridge-flat': '331,65 339,68 345,74 351,73',
  },
  'habbanya-erg': {
    'the-greater-flat': '320,54 314,62 310,78 309,100',
    'habbanya-ridge-flat': '331,65 326,72 320,76 320,100',
  },
  'habbanya-sietch': { 'habbanya-ridge-flat': '340,100 340,80 333,77 327,81 326,92 327,100' },
  'the-great-flat': {
    'the-greater-flat': '300,34 300,100',
    'plastic-basin': '280,31 280,48',
    'funeral-plain': '280,48 289,53 292,72 293,100',
  },
  'bight-of-the-cliff': {
    'funeral-plain': '280,73 285,77 286,88 286,100',
    'plastic-basin': '280,73 275,71',
    'sietch-tabr': '275,71 276,81 275,88 270,89',
    'rock-outcroppings': '270,89 271,100',
  },
  'plastic-basin': {
    'funeral-plain': '280,48 280,73',
    'sietch-tabr': '275,71 272,64 262,66 261,77 262,85',
    'rock-outcroppings': '262,85 255,83 247,85 240,90',
    'broken-land': '240,90 234,88 228,88',
    tsimpo: '228,88 231,79 240,74 247,74 251,65',
    'hagga-basin': '251,65 256,60 260,52 260,29',
  },
  'rock-outcroppings': { 'sietch-tabr': '270,89 265,89 262,85', 'broken-land': '240,90 240,100' },
  tsimpo: {
    'hagga-basin': '251,65 244,62 232,63 220,65',
    carthag: '206,77 213,79 220,78 220,65',
    'imperial-basin': '206,77 206,84 200,89',
    'old-gap': '200,89 207,90',
    'broken-land': '207,90 218,89 228,88',
  },
  arsunt: {
    'hagga-basin': '220,53 220,46 230,42 236,34 240,28 240,16',
    carthag: '220,53 213,51 207,54',
    'imperial-basin': '207,54 208,46 204,37 200,31 200,16',
  },
  carthag: { 'hagga-basin': '220,65 220,53', 'imperial-basin': '207,54 205,65 206,77' },
  'old-gap': {
    'broken-land': '207,90 208,100',
    'imperial-basin': '200,89 195,88',
    arrakeen: '195,88 188,89 180,87',
    'rim-wall-west': '180,87 175,88',
    basin: '175,88 174.5,100',
  },
  arrakeen: { 'imperial-basin': '195,88 196,76 195,64 186,63 180,65', 'rim-wall-west': '180,65 180,87' },
  'rim-wall-west': {
    'imperial-basin': '180,65 180,56 174,54',
    basin: '175,88 173.5,80',
    'hole-in-the-rock': '173.5,80 173,68 174,54',
  },
  'hole-in-the-rock': {
    basin: '173.5,80 167,81',
    'sihaya-ridge': '167,81 163,80',
    'shield-wall': '163,80 162,70 163,57 171,47',
    'imperial-basin': '171,47 174,54',
  },
  'sihaya-ridge': { basin: '167,81 168.5,90 168,100', 'shield-wall': '163,80 160,80', 'gara-kulon': '160,80 160,100' },
  'shield-wall': {
    'imperial-basin': '171,47 171,39 174,31',
    'false-wall-east': '174,31 162,31 152,31',
    'the-minor-erg': '151,54 153,42 152,31',
    'pasty-mesa': '151,54 152,64 150,76',
    'gara-kulon': '150,76 156,78 160,80',
  },
  'false-wall-east': {
    'imperial-basin': '174,31 174,23 172,16',
    'the-minor-erg': '152,31 135,31 115,29 95,28',
    'harg-pass': '95,28 87,27 80,26 80,16',
  },
  'false-wall-south': {
    'harg-pass': '90,38 80,38 70,36 60,33',
    'the-minor-erg': '90,38 89,44 92,51',
    'pasty-mesa': '92,51 91,59 93,67',
    'tueks-sietch': '93,67 85,66 81,75 83,89',
    'south-mesa': '83,89 76,87 68,88',
  },
  'the-minor-erg': { 'harg-pass': '95,28 95,34 90,38', 'pasty-mesa': '92,51 110,47 130,49 142,55 151,54' },
  'pasty-mesa': {
    'gara-kulon': '150,76 146,86 147,100',
    'red-chasm': '120,87 127,82 135,86 136,100',
    'south-mesa': '120,87 110,87 97,89',
    'tueks-sietch': '97,89 99,79 98,69 93,67',
  },
  'south-mesa': { 'red-chasm': '120,87 120,100', 'tueks-sietch': '97,89 90,90 83,89' },
};

/** The territories along the rim, each with the degree at which it begins. */
export const RIM: readonly (readonly [TerritoryId, number])[] = [
  ['meridian', 0],
  ['cielago-south', 27],
  ['cielago-east', 49],
  ['south-mesa', 67],
  ['red-chasm', 120],
  ['pasty-mesa', 136],
  ['gara-kulon', 147],
  ['sihaya-ridge', 160],
  ['basin', 168],
  ['old-gap', 174.5],
  ['broken-land', 208],
  ['rock-outcroppings', 240],
  ['bight-of-the-cliff', 271],
  ['funeral-plain', 286],
  ['the-great-flat', 293],
  ['the-greater-flat', 300],
  ['habbanya-erg', 309],
  ['habbanya-ridge-flat', 320],
  ['habbanya-sietch', 327],
  ['habbanya-ridge-flat', 340],
];
