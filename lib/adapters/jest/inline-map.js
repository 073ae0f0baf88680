'use strict';

/**
 * Babel leads its own map on through one that it finds in a comment.
 * @type {(code: string, map: object) => string}
 */
const withInlineMap = (code, map) =>
  `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;

module.exports = { withInlineMap };
