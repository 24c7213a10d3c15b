// Refuses the syntax, the globals and the members that a browser of package.json lacks, by MDN's tables.
// A plugin such as eslint-plugin-compat sees only globals, and lets element.replaceChildren() through.
import { createRequire } from "node:module";
import browserslist from "browserslist";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const browsers = browserslist(undefined, { path: import.meta.dirname }).map((each) => each.replace("ios_saf", "safari_ios").split(" "));

function worksEverywhere({ __compat }) {
  return browsers.every(([name, version]) => {
    const reached = (since) => since && parseFloat(since.replace("≤", "")) <= parseFloat(version);
    const works = (way) => reached(way.version_added) && !reached(way.version_removed) && !way.flags && !way.prefix && !way.alternative_name;
    return [__compat.support[name]].flat().some(works);
  });
}

const globals = Object.entries({ ...api, ...javascript.builtins }).filter(([, feature]) => feature.__compat);
const membersOf = (feature) => Object.entries(feature).filter(([, member]) => member.__compat);

// The type of what stands before a dot is unknown. So a name is refused if it works on none of the things that pages deal with.
const everyday = /^(HTML\w*Element|SVG(Graphics)?Element|Element|Node|Document|Window|Navigator|\w*Event|EventTarget|Abort\w+|URL\w*|FormData|Blob|File|Response|Headers|History|Location|Storage|Performance|DOM\w+|Crypto|Array|String|Object|Number|Math|JSON|Date|Map|Set|Promise|RegExp|Iterator)$/;
const members = globals.filter(([name]) => everyday.test(name)).flatMap(([, feature]) => membersOf(feature));
const working = new Set(members.filter(([, member]) => worksEverywhere(member)).map(([name]) => name));
const ourOwn = ["address", "any", "take", "when"]; // the scripts' own objects have members of these names
const lacking = new Set(members.map(([name]) => name).filter((name) => !working.has(name) && !ourOwn.includes(name)));

const message = "One of the browsers in tools/browsers/package.json lacks this.";
const lacks = ([, feature]) => !worksEverywhere(feature);
const lackingGlobals = new Set([...globals, ...membersOf(api.Window)].filter(lacks).map(([name]) => name));
const properties = [...lacking].map((property) => ({ property, message }));
const constructors = [];
for (const [object, feature] of globals) {
  for (const [name] of membersOf(feature).filter(lacks)) {
    if (name === object) constructors.push(name);
    // MDN marks the static members of the web's classes, but not those of the language's.
    else if (name.endsWith("_static") || !api[object]) properties.push({ object, property: name.replace("_static", ""), message });
  }
}

export default [
  {
    languageOptions: { ecmaVersion: 2019, sourceType: "script" },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "no-restricted-globals": ["error", ...[...lackingGlobals].map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...properties],
      "no-restricted-syntax": [
        "error",
        { selector: `NewExpression[callee.name=/^(${constructors.join("|")})$/]`, message },
        { selector: "Literal[regex.pattern=/[(][?]<[=!]/]", message: "Safari 13 has no lookbehind." },
      ],
    },
  },
];
