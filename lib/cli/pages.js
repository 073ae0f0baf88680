'use strict';

/** A whole page, which may have a comment at its top. */
const WHOLE_PAGE = /^\s*(<!--((?!-->).)*-->\s*)*<(!doctype|html|head|body)[\s>]/is;

/** The tags of other template languages. */
const FOREIGN_TAGS = [
  /\{%[-+~]?\s*\w|\{#\s/, // Jinja, Django, Twig, Liquid and Nunjucks
  /\{\{~?[#>]/, // Handlebars and Mustache
  /\{\{-?\s*(define|template|block|range)\s+["$.]/, // Go
  /<%|<\?(php|=)/, // EJS, ERB, JSP and PHP
  /\s(\*ng[A-Z]\w*|th:[a-z]+)="/, // Angular and Thymeleaf
];

/**
 * Whether a folder or a glob led to an HTML file that is no Vue template, and would fail every run.
 * @type {(input: import('./inputs').Input) => boolean}
 */
const isStrayPage = ({ text, isComponent, isNamed }) =>
  !isNamed && !isComponent && [WHOLE_PAGE, ...FOREIGN_TAGS].some((sign) => sign.test(text));

module.exports = { isStrayPage };
