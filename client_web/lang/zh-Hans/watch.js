// The words of the list of matches to watch, in Simplified Chinese.

/** @type {Words} */
export default {};
