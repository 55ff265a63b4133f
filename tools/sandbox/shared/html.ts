/** The sanitizer's allowlist: a subset of Foundry's `ALLOWED_HTML_TAGS`, `_ATTRIBUTES` and `ALLOWED_URL_SCHEMES`. */
const splitWords = (text: string) => text.split(/\s+/);

export const ALLOWED_TAGS = splitWords(`header main section article aside nav footer div h1 h2 h3 h4 h5 h6 br hr p
  blockquote summary details span code pre a label abbr cite mark q small time dl dd dt ol ul li table thead tbody
  tfoot tr th td caption strong b em i u s del ins sub sup kbd form input select option button fieldset legend
  textarea output figure figcaption img enriched-content`);

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": splitWords("class data-* id title style draggable aria-* tabindex dir hidden role lang autofocus"),
  a: splitWords("href name target rel"),
  button: splitWords("disabled name type value"),
  details: ["open"],
  "enriched-content": ["enricher"],
  img: splitWords("height src width alt"),
  input: splitWords("checked disabled name value placeholder type min max step readonly required"),
  label: ["for"],
  option: splitWords("disabled selected value"),
  select: splitWords("disabled name required"),
  td: splitWords("colspan rowspan"),
  textarea: splitWords("disabled name placeholder readonly required rows"),
  th: splitWords("colspan rowspan scope"),
};

export const ALLOWED_SCHEMES = splitWords("http https data mailto");

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text: string): string => text.replace(/[&<>"']/g, (char) => ENTITIES[char] ?? char);
