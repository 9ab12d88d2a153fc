/**
 * Modules that load together, since a few files compress better than dozens. The worker loads the first
 * four, so nothing in those may touch the page.
 */
export const CHUNKS = Object.entries({
  addresses: /src\/(figures\/link-text|runtime\/base-path)|preload-helper/,
  basics:
    /src\/engine\/(job|math\/(random|check|log-odds|mean|normal))\.|src\/figures\/(format|jury\/leader|messages|plot|declaration|settings|link|parameters\/(parameter|number|number-text|choice|list))\.|es-toolkit\/.*\/(clamp|mean|pick|sum|sumBy)\./,
  juries: /src\/engine\/(voting|deliberation)\//,
  societies: /src\/engine\/laputa\//,
  'qr-code': /node_modules\/uqr\//,
  frame:
    /components\/frame\/FigureFrame\.svelte$|runtime\/live-figure|components\/(marks\/Person|controls\/Playback)\.svelte$/,
}).map(([name, test]) => ({ name, test }));
