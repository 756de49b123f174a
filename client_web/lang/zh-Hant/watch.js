// The words of the list of matches to watch, in Traditional Chinese.

/** @type {Words} */
export default {};
