// Refuses the styles that a browser of package.json lacks, by MDN's tables.
import browserslist from "browserslist";
import stylelint from "stylelint";

// A page works as well without these: they are ornaments, or stand beside a plainer way to say the same.
const harmless = [
  "properties.accent-color",
  "properties.appearance",
  "properties.background-attachment.local",
  "properties.cursor",
  "properties.outline",
  "properties.resize",
  "properties.scroll-margin-left",
  "properties.scroll-padding-top",
  "properties.text-underline-offset",
  "properties.-webkit-tap-highlight-color",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-meter-bar",
  "selectors.-webkit-meter-optimum-value",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.file-selector-button",
  "selectors.focus-visible",
];

// The plugin cannot tell a flex box from a grid, and old browsers know gap and the values start and end only in a grid.
const flexBoxes = stylelint.createPlugin("kucha/flex-boxes", () => (root, result) => {
  const report = (node, message) => stylelint.utils.report({ ruleName: "kucha/flex-boxes", result, node, message });
  const spaced = [];
  root.walkAtRules("supports", (fallback) => fallback.walkRules((rule) => spaced.push(...rule.selectors)));
  root.walkDecls("display", ({ value, parent: rule }) => {
    if (!value.endsWith("flex")) return;
    const hasMargins = (selector) => spaced.some((each) => each.startsWith(`${selector} > `));
    rule.walkDecls((style) => {
      if (style.prop.endsWith("gap") && !rule.selectors.every(hasMargins)) report(style, "Give the items margins under @supports not (inset: 0).");
      if (["start", "end"].includes(style.value)) report(style, `Write flex-${style.value}.`);
    });
  });
});
const inGrids = ["properties.align-items.flex_context.start_end"];

export default {
  plugins: ["stylelint-browser-compat", flexBoxes],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist: browserslist(undefined, { path: import.meta.dirname }), allow: { features: [...harmless, ...inGrids] } },
    ],
    "kucha/flex-boxes": true,
    "declaration-property-value-disallowed-list": { "overflow-wrap": ["anywhere"] }, // which the plugin misses
  },
};
